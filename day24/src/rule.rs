//! The rule by which all tiles change at once, each day.

use common::hex::Hex;

/// A tile's neighbours, as steps from it: the six tiles that touch it.
pub const NEIGHBOURS: [Hex; 6] = Hex::STEPS;

/// Whether a tile will be black, given its colour and how many of its six neighbours are black.
///
/// `fast/adders.rs` builds its circuit from this file as the crate compiles, so a change here
/// changes the answers. It relies on an all-white floor staying white, and checks that.
pub const fn is_black_tomorrow(is_black: bool, black_neighbours: u32) -> bool {
    if is_black { black_neighbours == 1 || black_neighbours == 2 } else { black_neighbours == 2 }
}
