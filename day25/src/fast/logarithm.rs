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
    /// The search for the low digit.
    low: Search,
    /// The search for the high digit.
    high: Search,
}

impl Logarithms {
    pub const fn new(subject: u32, modulus: u32) -> Self {
        let order = order(subject, modulus);
        // How many values each digit can have. The searches are shortest when those are alike.
        let low_values = factor_nearest_root(order);
        let high_values = order / low_values;
        Self {
            modulus,
            order,
            inverse: power(subject, order - 1, modulus),
            low: Search::new(modulus, power(subject, high_values, modulus), low_values),
            high: Search::new(modulus, power(subject, low_values, modulus), high_values),
        }
    }

    /// The length of both digits' tables together.
    pub const fn slots(&self) -> usize {
        self.low.slots() + self.high.slots()
    }

    /// Fills `tables`, which must have that length and be all free.
    pub const fn fill(&self, tables: &mut [Slot]) {
        let (low_table, high_table) = tables.split_at_mut(self.low.slots());
        self.low.fill(low_table);
        self.high.fill(high_table);
    }

    /// The least exponent that takes the subject to `key`, which is one of its powers.
    pub fn of(&self, key: u32, tables: &[Slot]) -> Option<u32> {
        let (low_table, high_table) = tables.split_at(self.low.slots());

        let without_high = power(key, self.high.powers, self.modulus);
        let low = self.low.exponent(low_table, without_high)?;

        let without_low = multiply(key, power(self.inverse, low, self.modulus), self.modulus);
        let high = self.high.exponent(high_table, without_low)?;

        Some(low + self.low.powers * high)
    }
}

/// The least exponent above 0 that takes `subject` to 1.
///
/// By Fermat's little theorem, `modulus - 1` does. The least divides that, so this takes out each
/// prime factor that can be spared.
const fn order(subject: u32, modulus: u32) -> u32 {
    let mut order = modulus - 1;
    let mut unfactored = order;
    while unfactored > 1 {
        let factor = least_factor(unfactored);
        unfactored /= factor;
        if power(subject, order / factor, modulus) == 1 {
            order /= factor;
        }
    }
    order
}

/// The greatest factor of `number` that is not above its square root.
const fn factor_nearest_root(number: u32) -> u32 {
    let mut factor = number.isqrt();
    while !number.is_multiple_of(factor) {
        factor -= 1;
    }
    factor
}
