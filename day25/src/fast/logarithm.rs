//! Discrete logarithms by Pohlig-Hellman, with a low digit and a high one, as `lib.rs` describes.

use super::arithmetic::{least_factor, power};
use super::baby_steps::{Search, Slot};
use crate::rule::multiply;

/// How to find logarithms to one subject.
#[derive(Clone, Debug)]
pub struct Logarithms {
    pub modulus: u32,
    /// How many different powers the subject has.
    pub order: u32,
    /// Multiplying by this divides by the subject.
    inverse: u32,
    low: Search,
    high: Search,
}

impl Logarithms {
    pub const fn new(subject: u32, modulus: u32) -> Self {
        let order = order(subject, modulus);
        // The searches are shortest when the two digits are as near in size as they can be.
        let mut lows = order.isqrt();
        while !order.is_multiple_of(lows) {
            lows -= 1;
        }
        let highs = order / lows;
        let low = Search::new(modulus, power(subject, highs, modulus), lows);
        let high = Search::new(modulus, power(subject, lows, modulus), highs);
        Self { modulus, order, inverse: power(subject, order - 1, modulus), low, high }
    }

    /// The length of both digits' tables together.
    pub const fn slots(&self) -> usize {
        self.low.slots() + self.high.slots()
    }

    /// Fills `tables`, which are so many free slots.
    pub const fn fill(&self, tables: &mut [Slot]) {
        let (low_table, high_table) = tables.split_at_mut(self.low.slots());
        self.low.fill(low_table);
        self.high.fill(high_table);
    }

    /// The least exponent that takes the subject to `key`, which is one of its powers.
    pub fn of(&self, key: u32, tables: &[Slot]) -> Option<u32> {
        let (low_table, high_table) = tables.split_at(self.low.slots());
        let low = self.low.exponent(low_table, power(key, self.high.powers, self.modulus))?;
        let rest = multiply(key, power(self.inverse, low, self.modulus), self.modulus);
        Some(low + self.low.powers * self.high.exponent(high_table, rest)?)
    }
}

/// The least exponent above 0 that takes `subject` to 1. It divides the prime less one.
const fn order(subject: u32, modulus: u32) -> u32 {
    let (mut order, mut unfactored) = (modulus - 1, modulus - 1);
    while unfactored > 1 {
        let factor = least_factor(unfactored);
        unfactored /= factor;
        if power(subject, order / factor, modulus) == 1 {
            order /= factor;
        }
    }
    order
}
