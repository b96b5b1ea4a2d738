//! Following links with less waiting for memory. The rule for a move is handed in.

mod forecast;
mod links;
mod mover;
mod walkers;

pub use links::{Cup, Links};
pub use mover::Mover;
