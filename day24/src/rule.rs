//! The rule by which all tiles change at once, each day.

/// Whether a tile will be black, given its colour and how many of its six neighbours are black.
///
/// `fast/adders.rs` builds its circuit from this function as the crate compiles, so a change here
/// changes the answers. It relies only on an all-white floor staying white, and checks that.
pub const fn is_black_tomorrow(is_black: bool, black_neighbours: u32) -> bool {
    if is_black { black_neighbours == 1 || black_neighbours == 2 } else { black_neighbours == 2 }
}
