//! The walks, and the tiles that they flip.

use common::grid::Grid;
use common::hex::Hex;

/// The walks, each known by the tile that it ends on. The reference tile is `0,0`.
#[derive(Clone, Debug)]
pub struct Walks {
    ends: Vec<Hex>,
    black: Grid,
}

impl Walks {
    /// No walks, with room for the few hundred that a puzzle has.
    pub(crate) fn new() -> Self {
        Self { ends: Vec::with_capacity(512), black: Grid::default() }
    }

    /// Adds a walk, and flips its tile. Both parts need that, so it is done once, here.
    #[inline]
    pub(crate) fn add(&mut self, end: Hex) {
        self.ends.push(end);
        self.black.flip(end);
    }

    /// The tile that each walk ends on, in the input's order.
    pub fn ends(&self) -> &[Hex] {
        &self.ends
    }

    /// The tiles that the walks leave black.
    pub fn black_tiles(&self) -> &Grid {
        &self.black
    }
}
