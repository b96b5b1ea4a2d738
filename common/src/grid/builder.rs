//! Setting up a grid one cell at a time.

use super::{Grid, SPARE_BITS, STRIP_WIDTH};
use crate::hash::HashMap;
use crate::hex::Hex;

const BLOCK_HEIGHT: i32 = 32;

/// A [`Grid`] in the making, in which any one cell is quick to flip. All cells start off.
#[derive(Clone, Debug, Default)]
pub struct GridBuilder {
    /// Blocks of rows, by their strip and the `r` of their first row.
    blocks: HashMap<(i32, i32), [u64; BLOCK_HEIGHT as usize]>,
}

impl GridBuilder {
    /// Flips a cell, and tells whether it is now on.
    #[inline]
    pub fn flip(&mut self, Hex { q, r }: Hex) -> bool {
        let depth = r.rem_euclid(BLOCK_HEIGHT);
        let block = self.blocks.entry((q.div_euclid(STRIP_WIDTH), r - depth)).or_default();
        let row = &mut block[depth as usize];
        let bit = 1 << (q.rem_euclid(STRIP_WIDTH) + SPARE_BITS);
        *row ^= bit;
        *row & bit != 0
    }

    /// The finished grid.
    pub fn build(self) -> Grid {
        let mut grid = Grid::default();
        for (&(strip, top), rows) in &self.blocks {
            grid.store(strip, top, rows);
        }
        grid
    }
}
