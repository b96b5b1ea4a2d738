//! Powers and logarithms modulo a prime, without looping once for each turn.
//!
//! Whatever prepares a group is a `const fn`, which is why it loops with `while`.

mod baby_steps;
mod logarithm;
mod modulus;
mod primes;

pub use baby_steps::Slot;
pub use logarithm::Logarithms;
pub use primes::is_prime;
