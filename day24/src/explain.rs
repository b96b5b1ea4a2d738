//! Part 1's working, and the list of black tiles. Part 2's working is in `Floor::after`.

use anyhow::Result;
use common::{Observer, fact};

use crate::floor::Floor;
use crate::walks::Walks;

/// Tells where each walk ends, and which colour it leaves that tile.
pub fn flips(walks: &Walks, observer: &mut dyn Observer) -> Result<()> {
    fact!(observer, "coordinates: axial q,r with e = 1,0 and se = 0,1")?;
    // The walks are taken again one at a time, so that the floor can be seen after each.
    let mut so_far = Walks::new();
    for (number, &tile) in (1..).zip(walks.ends()) {
        so_far.add(tile);
        let colour = if so_far.black_tiles().contains(tile) { "black" } else { "white" };
        fact!(observer, "walk {number}: {tile} {colour}")?;
    }
    Ok(())
}

/// Gives the observer a line for each black tile, sorted by `q` and then by `r`.
pub fn list_tiles(floor: &Floor, observer: &mut dyn Observer) -> Result<()> {
    floor.black_tiles().try_for_each(|tile| observer.fact(format_args!("black {tile}")))
}
