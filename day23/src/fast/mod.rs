//! Following links with less waiting for memory. The rule for a move is handed in.

mod forecast;
mod links;
mod walkers;

pub use forecast::Forecast;
pub use links::{Cup, Links};
