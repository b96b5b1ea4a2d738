//! Day 25, Combo Breaker: recover a Diffie-Hellman key from the two public keys.
//!
//! For the rules alone, word for word, read `tests/all/plain.rs` first. Then, in this order:
//!
//! 1. `rule.rs`: one turn of the loop.
//! 2. `group.rs`: transforming a number, and finding a loop size.
//! 3. `handshake.rs`: the two public keys, and the encryption key that follows from them.
//! 4. `parse.rs`: the grammar.
//! 5. `explain.rs`: the working.
//!
//! # Method
//!
//! A public key is `subject ^ loop_size`, so finding a loop size is a discrete logarithm. Trying
//! each one takes up to 20 million multiplications. Two ideas, both in `fast/`, make it
//! about a hundred.
//!
//! **Pohlig-Hellman** finds the loop size in two digits. The subject's powers repeat after
//! 20201226 = 174 × 116099 steps, so write the loop size as `low + 174 × high`. For the key whose
//! loop size is 1000000:
//!
//! | digit  | take                 | which is a power of | the exponent |
//! |--------|----------------------|---------------------|--------------|
//! | `low`  | `key ^ 116099`       | `subject ^ 116099`  | 22           |
//! | `high` | `key / subject ^ 22` | `subject ^ 174`     | 5747         |
//!
//! In the first row `high` drops out, because it now counts whole cycles of 20201226. That leaves
//! only 174 powers to search. The second row takes `low` away, and leaves 116099.
//!
//! **Baby-step giant-step** does each search. Put the first `m` powers in a table. Then jump back
//! `m` powers at a time until the table has the result. The table compares whole numbers, so a
//! match is never a guess.
//!
//! The digits and the tables depend only on the [`Group`]. For the puzzle's, the same code works
//! them out while the crate compiles.
//!
//! # Example
//!
//! ```
//! let handshake = day25::parse("5764801\n17807724\n")?;
//! assert_eq!(day25::part1(&handshake)?, 14897079);
//! assert_eq!(handshake.group().loop_size(handshake.card_key())?, 8);
//!
//! let small = day25::Group::new(5, 23)?;
//! assert_eq!(day25::part1(&day25::parse_in(&small, "8 19")?)?, 2);
//! # day25::Result::<()>::Ok(())
//! ```

mod explain;
mod fast;
mod group;
mod handshake;
mod parse;
mod rule;

pub use anyhow::{Error, Result};
pub use common::{InputError, Observer, Unobserved, Working, input};

pub use group::{Group, MODULUS, SUBJECT};
pub use handshake::Handshake;
pub use parse::{parse, parse_in};

/// The encryption key that the card and the door agree on.
pub fn part1(handshake: &Handshake) -> Result<u32> {
    handshake.encryption_key()
}

/// [`part1`] with an observer for the working: the loop size and the key, from each side.
pub fn part1_with(handshake: &Handshake, observer: &mut dyn Observer) -> Result<u32> {
    if observer.wants_working() {
        explain::both_sides(handshake, observer)?;
    }
    part1(handshake)
}
