//! Adding up steps and passing days, in loops that the compiler turns into vector code.

mod adders;
mod check_steps;
mod joined_steps;
mod vectors;
mod windows;

pub use check_steps::check_steps;
pub use joined_steps::joined_steps;
#[cfg(feature = "testing")]
pub use vectors::VECTOR_BITS;
pub use vectors::with_best_vectors;
pub use windows::{DAYS_PER_PASS, Windows, pass_days};
