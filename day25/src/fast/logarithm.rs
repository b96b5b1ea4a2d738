//! Discrete logarithms, by Pohlig-Hellman with baby-step giant-step, as `lib.rs` describes.
//!
//! In any group, the exponent is `d0 + r0 * d1 + r0 * r1 * d2 + ...`, where the radices `r`
//! multiply to the subject's order: the number of different powers that it has.

use std::borrow::Cow;

use super::baby_steps::{self, Slot};
use super::modulus::{Modulus, Residue};
use super::primes::least_factor;

/// Each digit costs two powers, so small primes share one, up to this radix. With a digit for
/// each prime, the day takes 1.4 times as long.
const SHARED_RADIX: u32 = 256;

/// Any two radices in a row multiply to more than [`SHARED_RADIX`], and all to less than 2^32.
const MAX_DIGITS: usize = 7;

/// A table has at least this many baby steps, if there are that many powers. With only twice the
/// square root, the day takes 1.4 times as long.
const BABY_STEPS: u32 = 4096;

/// All that is needed to find logarithms to one subject.
#[derive(Clone, Debug)]
pub struct Logarithms {
    pub plan: Plan,
    /// Each digit's table in turn.
    pub tables: Cow<'static, [Slot]>,
}

/// The [`Logarithms`] for a constant subject and prime, worked out while the crate compiles.
macro_rules! compiled_logarithms {
    ($subject:expr, $prime:expr) => {{
        use $crate::fast::{Logarithms, Plan, Slot};
        const PLAN: Plan = Plan::new($subject, $prime);
        static TABLES: [Slot; PLAN.slots] = {
            let mut tables = [Slot::FREE; PLAN.slots];
            PLAN.fill(&mut tables);
            tables
        };
        Logarithms { plan: PLAN, tables: std::borrow::Cow::Borrowed(&TABLES) }
    }};
}
pub(crate) use compiled_logarithms;

impl Logarithms {
    /// `prime` must not divide `subject`.
    pub fn new(subject: u32, prime: u32) -> Self {
        let plan = Plan::new(subject, prime);
        let mut tables = vec![Slot::FREE; plan.slots];
        plan.fill(&mut tables);
        Self { plan, tables: tables.into() }
    }

    /// How many different powers the subject has.
    pub fn order(&self) -> u32 {
        self.plan.order
    }

    /// The least exponent that takes the subject to `key`, which is one of its powers.
    pub fn of(&self, key: u32) -> Option<u32> {
        let modulus = self.plan.modulus;
        let (mut key, mut exponent) = (modulus.residue(key), 0);
        for digit in self.plan.digits.iter().flatten() {
            let value = self.search(digit, modulus.power(key, digit.higher_radices))?;
            exponent += value * digit.place_value;
            if digit.higher_radices > 1 {
                key = modulus.multiply(key, modulus.power(digit.minus_one, value));
            }
        }
        Some(exponent)
    }

    /// Which power of the digit's base this is.
    fn search(&self, digit: &Digit, mut power: Residue) -> Option<u32> {
        let table = &self.tables[digit.table_start..][..baby_steps::table_length(digit.baby_steps)];
        for giant_steps in 0..digit.radix.div_ceil(digit.baby_steps) {
            if let Some(exponent) = baby_steps::exponent(table, power) {
                return Some(giant_steps * digit.baby_steps + exponent);
            }
            power = self.plan.modulus.multiply(power, digit.giant_step);
        }
        None
    }
}

/// How exponents are split into digits, lowest first.
#[derive(Clone, Debug)]
pub struct Plan {
    modulus: Modulus,
    order: u32,
    digits: [Option<Digit>; MAX_DIGITS],
    /// The length of all the digits' tables together.
    pub slots: usize,
}

#[derive(Clone, Copy, Debug)]
struct Digit {
    radix: u32,
    /// The product of the lower digits' radices.
    place_value: u32,
    /// The product of the higher digits' radices. Raising a key to it makes those digits drop out.
    higher_radices: u32,
    /// What is then left is this, to the power of the digit.
    base: Residue,
    /// How many powers of `base` are in the table.
    baby_steps: u32,
    table_start: usize,
    /// Multiplying by this goes back `baby_steps` powers of `base`.
    giant_step: Residue,
    /// Multiplying a key by this lowers the digit by one.
    minus_one: Residue,
}

impl Plan {
    pub const fn new(subject: u32, prime: u32) -> Self {
        let modulus = Modulus::new(prime);
        let subject = modulus.residue(subject);
        let order = order(subject, modulus);
        let mut plan = Self { modulus, order, digits: [None; MAX_DIGITS], slots: 0 };
        let (mut index, mut place_value) = (0, 1);
        while place_value < order {
            let radix = next_radix(order / place_value);
            let base = modulus.power(subject, order / radix);
            // More than the square root, since the table is made once and may be used often.
            let enough = BABY_STEPS + 2 * radix.isqrt();
            let baby_steps = if enough < radix { enough } else { radix };
            plan.digits[index] = Some(Digit {
                radix,
                place_value,
                higher_radices: order / place_value / radix,
                base,
                baby_steps,
                table_start: plan.slots,
                giant_step: modulus.power(base, radix - baby_steps),
                minus_one: modulus.power(subject, order - place_value),
            });
            plan.slots += baby_steps::table_length(baby_steps);
            place_value *= radix;
            index += 1;
        }
        plan
    }

    /// Puts every digit's baby steps in `tables`, which has `slots` free slots.
    pub const fn fill(&self, mut tables: &mut [Slot]) {
        let mut digits = self.digits.as_slice();
        while let [Some(digit), higher @ ..] = digits {
            let (table, rest) = tables.split_at_mut(baby_steps::table_length(digit.baby_steps));
            let (mut exponent, mut power) = (0, self.modulus.one());
            while exponent < digit.baby_steps {
                baby_steps::insert(table, power, exponent);
                power = self.modulus.multiply(power, digit.base);
                exponent += 1;
            }
            (digits, tables) = (higher, rest);
        }
    }
}

/// The least prime factor of `rest`, times as many of the next ones as may share its digit.
const fn next_radix(rest: u32) -> u32 {
    let mut radix = least_factor(rest);
    while radix < rest && radix * least_factor(rest / radix) <= SHARED_RADIX {
        radix *= least_factor(rest / radix);
    }
    radix
}

/// The least exponent above 0 that takes `subject` to 1. It divides the prime less one.
const fn order(subject: Residue, modulus: Modulus) -> u32 {
    let (mut order, mut unfactored) = (modulus.get() - 1, modulus.get() - 1);
    while unfactored > 1 {
        let factor = least_factor(unfactored);
        unfactored /= factor;
        if modulus.number(modulus.power(subject, order / factor)) == 1 {
            order /= factor;
        }
    }
    order
}
