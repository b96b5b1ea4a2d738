//! The rule by which all tiles change at once, each day.
//!
//! `fast/adders.rs` builds its circuit from this file as the crate compiles.

use common::hex::Hex;

/// A tile's neighbours, as steps from it: the six tiles that touch it.
pub const NEIGHBOURS: [Hex; 6] = Hex::STEPS;

/// Whether a tile will be black, given its colour and how many of its neighbours are black.
pub const fn is_black_tomorrow(is_black: bool, black_neighbours: u32) -> bool {
    if is_black { black_neighbours == 1 || black_neighbours == 2 } else { black_neighbours == 2 }
}

const _: () = {
    assert!(!is_black_tomorrow(false, 0), "a white tile with no black neighbour must stay white");
    assert!(NEIGHBOURS.len() <= 9, "a tile may have at most nine neighbours");
    let mut unchecked = NEIGHBOURS.as_slice();
    while let [Hex { q, r }, rest @ ..] = unchecked {
        assert!(q.abs() <= 1 && r.abs() <= 1, "a neighbour's `q` and `r` must be -1, 0 or 1");
        unchecked = rest;
    }
};
