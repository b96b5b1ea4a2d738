//! Adding up steps and passing days, in loops that the compiler turns into vector code.

mod adders;
mod joined_steps;
mod vectors;
mod windows;

pub use joined_steps::{check_steps, joined_steps};
pub use vectors::*;
pub use windows::{DAYS_PER_PASS, Windows, pass_days};
