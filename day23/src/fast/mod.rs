//! Following links with less waiting for memory.

pub mod forecast;
pub mod links;
pub mod mover;
mod walkers;
