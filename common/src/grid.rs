//! A plane of on and off cells with no edge.

use crate::hash::HashMap;
use crate::hex::Hex;

/// The number of rows and of columns in a [`Block`].
pub const BLOCK_SIZE: i32 = 64;

/// A square of cells: a word for each row from north to south, whose lowest bit is furthest west.
pub type Block = [u64; BLOCK_SIZE as usize];

/// A set of cells, at one bit a cell. Only the blocks in which a cell was flipped are stored.
#[derive(Clone, Debug, Default)]
pub struct Grid {
    /// Each block, with its north-west corner.
    blocks: Vec<(Hex, Block)>,
    /// Where each corner is in `blocks`.
    places: HashMap<Hex, usize>,
    /// The place last used, which is likely to be the next. Trying it first spares a hash lookup.
    last: usize,
}

impl Grid {
    /// Flips a cell, and tells whether it is now on. Every cell starts off.
    #[inline]
    pub fn flip(&mut self, cell: Hex) -> bool {
        // The origin is in the middle of its block, so that a small pattern needs only one.
        let [column, row] = [cell.q, cell.r].map(|n| (n + BLOCK_SIZE / 2).rem_euclid(BLOCK_SIZE));
        let corner = Hex { q: cell.q - column, r: cell.r - row };
        let block = match self.blocks.get_mut(self.last) {
            Some((last_corner, block)) if *last_corner == corner => block,
            _ => self.block_at(corner),
        };
        block[row as usize] ^= 1 << column;
        block[row as usize] >> column & 1 == 1
    }

    #[cold]
    #[inline]
    fn block_at(&mut self, corner: Hex) -> &mut Block {
        self.last = *self.places.entry(corner).or_insert_with(|| {
            self.blocks.push((corner, [0; _]));
            self.blocks.len() - 1
        });
        &mut self.blocks[self.last].1
    }

    /// How many cells are on.
    #[inline]
    pub fn count(&self) -> u64 {
        self.blocks().flat_map(|(_, block)| block).map(|row| u64::from(row.count_ones())).sum()
    }

    /// The cells that are on, in no particular order.
    pub fn cells(&self) -> impl Iterator<Item = Hex> {
        self.blocks().flat_map(|(corner, block)| {
            let places = (0..BLOCK_SIZE).flat_map(|r| (0..BLOCK_SIZE).map(move |q| Hex { q, r }));
            let on = places.filter(|place| block[place.r as usize] >> place.q & 1 == 1);
            on.map(move |place| corner + place)
        })
    }

    /// Each stored block with its north-west corner, in no particular order.
    #[inline]
    pub fn blocks(&self) -> impl Iterator<Item = (Hex, &Block)> {
        self.blocks.iter().map(|(corner, block)| (*corner, block))
    }
}
