//! The walks, and the tiles that they flip.

use anyhow::Result;
use common::grid::{Grid, GridBuilder};
use common::hex::Hex;
use common::{Observer, Unobserved, fact};

/// The walks, each known by the tile that it ends on. The reference tile is `0,0`.
#[derive(Clone, Debug)]
pub struct Walks {
    ends: Vec<Hex>,
    /// The tiles that they leave black, which both parts start from.
    pub(crate) black: Grid,
}

impl Walks {
    pub(crate) fn new(ends: Vec<Hex>) -> Result<Self> {
        Ok(Self { black: flip(&ends, &mut Unobserved)?, ends })
    }

    /// The tile that each walk ends on, in the input's order.
    pub fn ends(&self) -> &[Hex] {
        &self.ends
    }
}

/// Flips each of the tiles in turn on a white floor, and gives the black ones.
pub fn flip(tiles: &[Hex], observer: &mut dyn Observer) -> Result<Grid> {
    fact!(observer, "coordinates: axial q,r with e = 1,0 and se = 0,1")?;
    let mut black = GridBuilder::default();
    for (number, &tile) in (1..).zip(tiles) {
        let colour = if black.flip(tile) { "black" } else { "white" };
        fact!(observer, "walk {number}: {tile} {colour}")?;
    }
    Ok(black.build())
}
