//! Discrete logarithms, by Pohlig-Hellman with baby-step giant-step.

use crate::modulus::{Modulus, least_factor};
use crate::steps::{self, Slot};

/// A number below 2^32 has at most 31 prime factors, counting repeats.
const MAX_PRIMES: usize = 31;

/// All that is known about a subject before any key is seen, except the table of baby steps.
#[derive(Clone, Debug)]
pub struct Plan {
    pub modulus: Modulus,
    pub subject: u32,
    /// How many different powers the subject has.
    pub order: u32,
    /// One for each prime factor of the order, smallest first.
    searches: [Search; MAX_PRIMES],
    search_count: usize,
}

/// A search among the powers of `base`, of which there are `prime`.
#[derive(Clone, Copy, Debug)]
struct Search {
    prime: u32,
    base: u32,
    /// How many of the powers are in the table.
    baby_steps: u32,
    /// The factor that goes back `baby_steps` powers.
    giant_step: u32,
    /// The factor that takes one unit of this search's digit off a loop size.
    unit_back: u32,
}

impl Plan {
    /// `modulus` is prime, and does not divide `subject`.
    pub const fn new(subject: u32, modulus: u32) -> Self {
        let unused = Search { prime: 0, base: 0, baby_steps: 0, giant_step: 0, unit_back: 0 };
        let (modulus, mut searches) = (Modulus::new(modulus), [unused; MAX_PRIMES]);
        let order = order(subject, modulus);
        let (mut search_count, mut unit) = (0, 1);
        while unit < order {
            let prime = least_factor(order / unit);
            let base = modulus.power(subject, order / prime);
            // A few more than the square root, since the table is made once and then reused.
            let enough = 4 * prime.isqrt() + 32;
            let baby_steps = if enough < prime { enough } else { prime };
            let giant_step = modulus.power(base, prime - baby_steps);
            let unit_back = modulus.power(subject, order - unit);
            searches[search_count] = Search { prime, base, baby_steps, giant_step, unit_back };
            search_count += 1;
            unit *= prime;
        }
        Self { modulus, subject, order, searches, search_count }
    }

    pub const fn table_length(&self) -> usize {
        let (mut index, mut total) = (0, 0);
        while index < self.search_count {
            total += self.searches[index].baby_steps;
            index += 1;
        }
        steps::table_length(total)
    }

    /// One table serves every search: bases of different prime orders share no power but 1.
    pub const fn fill(&self, table: &mut [Slot]) {
        let mut index = 0;
        while index < self.search_count {
            let Search { base, baby_steps, .. } = self.searches[index];
            let (mut exponent, mut power) = (0, 1);
            while exponent < baby_steps {
                steps::insert(table, power, exponent);
                power = self.modulus.multiply(power, base);
                exponent += 1;
            }
            index += 1;
        }
    }

    /// The least exponent that takes the subject to `key`, if there is one.
    ///
    /// Write it in a mixed base, as `d0 + d1 * p0 + d2 * p0 * p1 + ...` for the order's primes.
    /// Each search finds the lowest digit left, and then takes it off the key.
    pub fn logarithm(&self, table: &[Slot], mut key: u32) -> Option<u32> {
        let (mut exponent, mut unit) = (0, 1);
        for search in &self.searches[..self.search_count] {
            let higher_digits_gone = self.modulus.power(key, self.order / (unit * search.prime));
            let digit = self.search(table, search, higher_digits_gone)?;
            key = self.modulus.multiply(key, self.modulus.power(search.unit_back, digit));
            exponent += digit * unit;
            unit *= search.prime;
        }
        (key == 1).then_some(exponent)
    }

    fn search(&self, table: &[Slot], search: &Search, mut power: u32) -> Option<u32> {
        for skipped in (0..search.prime).step_by(search.baby_steps as usize) {
            if let Some(exponent) = steps::exponent(table, power) {
                return Some(skipped + exponent);
            }
            power = self.modulus.multiply(power, search.giant_step);
        }
        None
    }
}

/// The least exponent above 0 that takes `subject` to 1. It divides `modulus - 1`.
const fn order(subject: u32, modulus: Modulus) -> u32 {
    let (mut order, mut unfactored) = (modulus.value - 1, modulus.value - 1);
    while unfactored > 1 {
        let prime = least_factor(unfactored);
        unfactored /= prime;
        if modulus.power(subject, order / prime) == 1 {
            order /= prime;
        }
    }
    order
}
