//! Baby-step giant-step: finding which power of a base a number is.
//!
//! The table of baby steps is open addressing on a slice, because a `HashMap` cannot be filled at
//! compile time.

use super::arithmetic::power;
use crate::rule::multiply;

/// Far more baby steps than the usual square root, since a table is made once and used often.
const BABY_STEPS: u32 = 4096;

/// A power and its exponent. No power is 0, so that marks a free slot.
#[derive(Clone, Copy, Debug)]
pub struct Slot(pub u32, pub u32);

/// A search among the powers of one base.
#[derive(Clone, Copy, Debug)]
pub struct Search {
    modulus: u32,
    base: u32,
    /// How many different powers the base has.
    pub powers: u32,
    /// How many of them are in the table.
    baby_steps: u32,
    /// Multiplying by this goes back that many powers.
    giant_step: u32,
}

impl Search {
    pub const fn new(modulus: u32, base: u32, powers: u32) -> Self {
        let enough = BABY_STEPS + 2 * powers.isqrt();
        let baby_steps = if enough < powers { enough } else { powers };
        let giant_step = power(base, powers - baby_steps, modulus);
        Self { modulus, base, powers, baby_steps, giant_step }
    }

    /// The length of its table: a power of two, and mostly free.
    pub const fn slots(&self) -> usize {
        (4 * self.baby_steps as usize).next_power_of_two()
    }

    /// Puts the baby steps in a table that is all free.
    pub const fn fill(&self, table: &mut [Slot]) {
        let (mut exponent, mut power) = (0, 1);
        while exponent < self.baby_steps {
            table[place(table, power)] = Slot(power, exponent);
            power = multiply(power, self.base, self.modulus);
            exponent += 1;
        }
    }

    /// Which power of the base this is, if any.
    pub fn exponent(&self, table: &[Slot], mut power: u32) -> Option<u32> {
        for giant_steps in 0..self.powers.div_ceil(self.baby_steps) {
            let Slot(found, exponent) = table[place(table, power)];
            if found == power {
                return Some(giant_steps * self.baby_steps + exponent);
            }
            power = multiply(power, self.giant_step, self.modulus);
        }
        None
    }
}

/// The slot that holds `power`, or the free one where it belongs.
const fn place(table: &[Slot], power: u32) -> usize {
    // Mixing matters when the powers share their low bits, as those of 2 do.
    let mut place = ((power as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as usize;
    loop {
        place &= table.len() - 1;
        if table[place].0 == 0 || table[place].0 == power {
            return place;
        }
        place += 1;
    }
}
