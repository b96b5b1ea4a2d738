//! Setting up a grid one cell at a time.

use super::{Grid, ORIGIN_BIT, SPARE_BITS, STRIP_WIDTH};
use crate::hash::HashMap;
use crate::hex::Hex;

const BLOCK_HEIGHT: i32 = 64;

/// A [`Grid`] in the making, in which any one cell is quick to flip. All cells start off.
#[derive(Clone, Debug, Default)]
pub struct GridBuilder {
    blocks: Vec<[u64; BLOCK_HEIGHT as usize]>,
    /// Each block's index, by its north-west corner.
    indices: HashMap<Hex, usize>,
    /// The corner and index of the block last used, which is likely to be the next.
    last: Option<(Hex, usize)>,
}

impl GridBuilder {
    /// Flips a cell, and tells whether it is now on.
    #[inline]
    pub fn flip(&mut self, cell: Hex) -> bool {
        let holds = |corner: Hex| {
            (0..STRIP_WIDTH).contains(&(cell.q - corner.q))
                && (0..BLOCK_HEIGHT).contains(&(cell.r - corner.r))
        };
        let last = self.last.filter(|&(corner, _)| holds(corner));
        let (corner, index) = last.unwrap_or_else(|| self.find_block(cell));
        let row = &mut self.blocks[index][(cell.r - corner.r) as usize];
        let bit = 1 << (cell.q - corner.q + SPARE_BITS);
        *row ^= bit;
        *row & bit != 0
    }

    /// The finished grid.
    pub fn build(self) -> Grid {
        let mut grid = Grid::default();
        for (corner, index) in self.indices {
            let strip = (corner.q + ORIGIN_BIT).div_euclid(STRIP_WIDTH);
            grid.store(strip, corner.r, &self.blocks[index]);
        }
        grid
    }

    fn find_block(&mut self, Hex { q, r }: Hex) -> (Hex, usize) {
        // The origin is in the middle of its block.
        let q = q - (q + ORIGIN_BIT - SPARE_BITS).rem_euclid(STRIP_WIDTH);
        let corner = Hex { q, r: r - (r + BLOCK_HEIGHT / 2).rem_euclid(BLOCK_HEIGHT) };
        let index = *self.indices.entry(corner).or_insert(self.blocks.len());
        self.blocks.resize(self.indices.len(), [0; BLOCK_HEIGHT as usize]);
        *self.last.insert((corner, index))
    }
}
