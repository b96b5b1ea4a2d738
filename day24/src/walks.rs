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
    /// Flips the tile at the end of each walk. Both parts need that, so it is done once, here.
    pub(crate) fn new(ends: Vec<Hex>) -> Self {
        let mut black = Grid::default();
        for &tile in &ends {
            black.flip(tile);
        }
        Self { ends, black }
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
