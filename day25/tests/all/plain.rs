//! The puzzle's rules, word for word: one multiplication for each turn of the loop.

use std::iter;

/// The values after 0, 1, 2... turns.
fn turns(subject: u32, modulus: u32) -> impl Iterator<Item = u32> {
    let next =
        move |&value: &u32| (u64::from(value) * u64::from(subject) % u64::from(modulus)) as u32;
    iter::successors(Some(1), move |value| Some(next(value)))
}

pub fn transform(subject: u32, loop_size: u32, modulus: u32) -> u32 {
    turns(subject, modulus).nth(loop_size as usize).unwrap()
}

pub fn loop_size(subject: u32, key: u32, modulus: u32) -> Option<u32> {
    turns(subject, modulus).take(modulus as usize).position(|value| value == key).map(|n| n as u32)
}
