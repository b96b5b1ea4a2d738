//! Setting up a grid one cell at a time.

use super::{Grid, SPARE_BITS, STRIP_WIDTH, ORIGIN_BIT};
use crate::hash::HashMap;
use crate::hex::Hex;

const BLOCK_HEIGHT: i32 = 64;

/// A block's strip, and the `r` of its first row.
type Place = (i32, i32);

/// A [`Grid`] in the making, in which any one cell is quick to flip. All cells start off.
#[derive(Clone, Debug, Default)]
pub struct GridBuilder {
    blocks: Vec<[u64; BLOCK_HEIGHT as usize]>,
    indices: HashMap<Place, usize>,
    /// The block of the last flip, which is likely to be that of the next.
    last: Option<(Place, usize)>,
}

impl GridBuilder {
    /// Flips a cell, and tells whether it is now on.
    #[inline]
    pub fn flip(&mut self, Hex { q, r }: Hex) -> bool {
        // The origin is in the middle of its block.
        let (column, depth) = (q + ORIGIN_BIT - SPARE_BITS, (r + BLOCK_HEIGHT / 2).rem_euclid(BLOCK_HEIGHT));
        let place = (column.div_euclid(STRIP_WIDTH), r - depth);
        let index = match self.last {
            Some((last, index)) if last == place => index,
            _ => self.find_block(place),
        };
        let row = &mut self.blocks[index][depth as usize];
        let bit = 1 << (column.rem_euclid(STRIP_WIDTH) + SPARE_BITS);
        *row ^= bit;
        *row & bit != 0
    }

    /// The finished grid.
    pub fn build(self) -> Grid {
        let mut grid = Grid::default();
        for ((strip, top), index) in self.indices {
            grid.store(strip, top, &self.blocks[index]);
        }
        grid
    }

    fn find_block(&mut self, place: Place) -> usize {
        let index = *self.indices.entry(place).or_insert(self.blocks.len());
        self.blocks.resize(self.indices.len(), [0; BLOCK_HEIGHT as usize]);
        self.last = Some((place, index));
        index
    }
}
