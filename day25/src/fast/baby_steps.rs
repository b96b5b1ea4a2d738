//! A table of baby steps: from a power to its exponent.
//!
//! It is open addressing on a slice, because a `HashMap` cannot be filled at compile time.
//! With the puzzle's tables filled at run time, the day takes over 50 times as long.

use super::modulus::Residue;

/// A power and its exponent. No power is 0, so that marks a free slot.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    power: u32,
    exponent: u32,
}

impl Slot {
    pub const FREE: Self = Self { power: 0, exponent: 0 };
}

/// The length of a table for so many steps: a power of two, and mostly free.
pub const fn table_length(steps: u32) -> usize {
    (4 * steps as usize).next_power_of_two()
}

pub const fn insert(table: &mut [Slot], Residue(power): Residue, exponent: u32) {
    table[place(table, power)] = Slot { power, exponent };
}

pub fn exponent(table: &[Slot], Residue(power): Residue) -> Option<u32> {
    let slot = table[place(table, power)];
    (slot.power == power).then_some(slot.exponent)
}

/// The slot that holds `power`, or the free one where it belongs.
const fn place(table: &[Slot], power: u32) -> usize {
    // Mixing matters when the powers share their low bits, as those of 2 do.
    let mut place = ((power as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as usize;
    loop {
        place &= table.len() - 1;
        if table[place].power == 0 || table[place].power == power {
            return place;
        }
        place += 1;
    }
}
