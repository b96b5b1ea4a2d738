//! Powers and logarithms modulo a prime, without looping once for each turn.
//!
//! Whatever prepares a group is a `const fn`, which is why it loops with `while`.

mod arithmetic;
mod baby_steps;
mod logarithm;

pub use arithmetic::{is_prime, power};
pub use baby_steps::Slot;
pub use logarithm::Logarithms;
