//! Day 25, Combo Breaker: recover a Diffie-Hellman key from the two public keys.
//!
//! # Method
//!
//! A public key is `subject ^ loop_size`, so finding a loop size is a discrete logarithm. Trying
//! each one takes up to 20 million steps. Two ideas, both in `logarithm.rs`, make it a few dozen.
//!
//! **Pohlig-Hellman.** The subject's powers repeat after 20201226 = 2 × 3 × 29 × 116099 steps.
//! Raising a key to the power `20201226 / q` leaves only `q` possible results, and which one it is
//! tells the loop size modulo `q`. The remainders then fit exactly one loop size. For 1000000:
//!
//! | `q`       | 2 | 3 | 29 | 116099 |
//! |-----------|---|---|----|--------|
//! | remainder | 0 | 1 | 22 | 71208  |
//!
//! **Baby-step giant-step.** To find one of `q` powers, put the first `m` in a table (`steps.rs`).
//! Then jump back from the key `m` powers at a time until the table has the result. The table
//! compares whole numbers, so a match is never a guess.
//!
//! The tables depend only on the [`Group`]. For the puzzle's, the same code fills them while the
//! crate compiles.
//!
//! # Example
//!
//! ```
//! let handshake = day25::parse("5764801\n17807724\n")?;
//! assert_eq!(day25::part1(&handshake)?, 14897079);
//!
//! let small = day25::Group::new(5, 23)?;
//! assert_eq!(day25::part1(&day25::parse_in(&small, "8 19")?)?, 2);
//! # anyhow::Ok(())
//! ```

mod group;
mod logarithm;
mod modulus;
mod parse;
mod steps;

use anyhow::Result;
use common::{Observer, Unobserved, fact};

pub use group::{Group, MODULUS, SUBJECT};
pub use parse::{Handshake, parse, parse_in};

/// The encryption key that the card and the door agree on.
pub fn part1(handshake: &Handshake) -> Result<u32> {
    part1_with(handshake, &mut Unobserved)
}

/// [`part1`] with an observer for the working: the loop size and the key, from each side.
pub fn part1_with(handshake: &Handshake, observer: &mut dyn Observer) -> Result<u32> {
    let Handshake { group, card, door } = *handshake;
    let key = encryption_key(group, ("card", card), door, observer)?;
    if observer.wants_working() {
        encryption_key(group, ("door", door), card, observer)?;
    }
    Ok(key)
}

fn encryption_key(
    group: &Group,
    (device, own_key): (&str, u32),
    other_key: u32,
    observer: &mut dyn Observer,
) -> Result<u32> {
    let loop_size = group.loop_size(own_key)?;
    let key = group.transform(other_key, loop_size);
    fact!(observer, "{device} public key: {own_key}")?;
    fact!(observer, "{device} loop size: {loop_size}")?;
    fact!(observer, "{device} encryption key: {key}")?;
    Ok(key)
}
