//! Baby-step giant-step: finding which power of a base a number is.
//!
//! The table of baby steps is open addressing on a slice, because a `HashMap` cannot be filled at
//! compile time.

use common::hash::fibonacci;

use super::arithmetic::power;
use crate::rule::multiply;

/// A table usually has about the square root of the number of powers. Ours has twice that, and this
/// many more, since it is filled once and searched often.
const EXTRA_BABY_STEPS: u32 = 4096;

/// A table is kept mostly free, since most searches miss, and a miss ends only at a free slot.
const SLOTS_PER_BABY_STEP: usize = 4;

/// A place in the table, which holds a power of the base and its exponent.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    power: u32,
    exponent: u32,
}

impl Slot {
    /// No power is 0, so that marks a free slot.
    pub const FREE: Self = Self { power: 0, exponent: 0 };
}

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
    /// A search for a `base` that has so many different `powers`.
    pub const fn new(modulus: u32, base: u32, powers: u32) -> Self {
        let enough = EXTRA_BABY_STEPS + 2 * powers.isqrt();
        let baby_steps = if enough < powers { enough } else { powers };
        // The powers go round in a cycle, so going nearly all the way round is going back.
        let giant_step = power(base, powers - baby_steps, modulus);
        Self { modulus, base, powers, baby_steps, giant_step }
    }

    /// The length of its table, which is a power of two.
    pub const fn slots(&self) -> usize {
        (SLOTS_PER_BABY_STEP * self.baby_steps as usize).next_power_of_two()
    }

    /// Puts the baby steps in a table that is all free.
    pub const fn fill(&self, table: &mut [Slot]) {
        let mut exponent = 0;
        let mut power = 1;
        while exponent < self.baby_steps {
            table[place(table, power)] = Slot { power, exponent };
            power = multiply(power, self.base, self.modulus);
            exponent += 1;
        }
    }

    /// Which power of the base this is, if any.
    pub fn exponent(&self, table: &[Slot], mut power: u32) -> Option<u32> {
        for giant_steps in 0..self.powers.div_ceil(self.baby_steps) {
            let slot = table[place(table, power)];
            if slot.power == power {
                return Some(giant_steps * self.baby_steps + slot.exponent);
            }
            power = multiply(power, self.giant_step, self.modulus);
        }
        None
    }
}

/// The slot that holds `power`, or the free one where it belongs.
const fn place(table: &[Slot], power: u32) -> usize {
    // Mixing matters when the powers share their low bits, as those of 2 do.
    let hash = fibonacci(power as u64) >> u32::BITS;
    let mut place = hash as usize;
    loop {
        place &= table.len() - 1;
        let held = table[place].power;
        if held == Slot::FREE.power || held == power {
            return place;
        }
        place += 1;
    }
}
