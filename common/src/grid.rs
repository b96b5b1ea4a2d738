//! A plane of on and off cells with no edge.

use std::collections::TryReserveError;
use std::iter;

use crate::hash::HashMap;
use crate::hex::Hex;

/// The columns in a [`Block`]. The rest of each word is room for day 24 to shift a row.
pub const BLOCK_WIDTH: usize = 48;
/// The rows in a [`Block`]: many, since work on a block is quickest in long runs of rows.
pub const BLOCK_HEIGHT: usize = 160;

/// A rectangle of cells: a word for each row from north to south, its lowest bit furthest west.
pub type Block = [u64; BLOCK_HEIGHT];

/// A set of cells, at one bit a cell. Memory follows the cells, however far apart they are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grid {
    /// Only the blocks in which a cell is on, so that equal sets are stored alike.
    blocks: HashMap<Hex, Block>,
}

impl Grid {
    /// Whether a cell is on.
    #[inline]
    pub fn contains(&self, cell: Hex) -> bool {
        let (place, row, bit) = locate(cell);
        self.blocks.get(&place).is_some_and(|block| block[row] & bit != 0)
    }

    /// Flips a cell, and tells whether it is now on. Every cell starts off.
    #[inline(always)]
    pub fn flip(&mut self, cell: Hex) -> bool {
        let (place, row, bit) = locate(cell);
        let block = self.blocks.entry(place).or_insert_with(|| [0; _]);
        block[row] ^= bit;
        let is_on = block[row] & bit != 0;
        if block[row] == 0 && *block == [0; _] {
            self.blocks.remove(&place);
        }
        is_on
    }

    /// How many cells are on.
    #[inline]
    pub fn count(&self) -> u64 {
        self.blocks.values().flatten().map(|row| u64::from(row.count_ones())).sum()
    }

    /// The cells that are on, sorted by `q` and then by `r`.
    #[inline]
    pub fn cells(&self) -> impl Iterator<Item = Hex> {
        let mut blocks = Vec::from_iter(self.blocks());
        blocks.sort_unstable_by_key(|&(place, _)| place);
        // A column of cells runs down through all the blocks of a strip.
        let strips = Vec::from_iter(blocks.chunk_by(|a, b| a.0.q == b.0.q).map(<[_]>::to_vec));
        let columns =
            strips.into_iter().flat_map(|one| iter::repeat_n(one, BLOCK_WIDTH).enumerate());
        columns.flat_map(|(column, strip)| {
            strip.into_iter().flat_map(move |(place, block)| {
                let q = join(place.q, column, BLOCK_WIDTH);
                let rows = (0..BLOCK_HEIGHT).filter(move |&row| block[row] >> column & 1 == 1);
                rows.map(move |row| Hex { q, r: join(place.r, row, BLOCK_HEIGHT) })
            })
        })
    }

    /// Each block in which a cell is on, in no particular order, and its place among the blocks:
    /// the block to its east has the next `q`, and the one to its south the next `r`.
    #[inline]
    pub fn blocks(&self) -> impl ExactSizeIterator<Item = (Hex, &Block)> {
        self.blocks.iter().map(|(&place, block)| (place, block))
    }

    /// Makes room for so many blocks in all, or fails if that memory cannot be had.
    #[inline]
    pub fn reserve_blocks(&mut self, blocks: usize) -> Result<(), TryReserveError> {
        self.blocks.try_reserve(blocks.saturating_sub(self.blocks.len()))
    }

    /// Replaces each row of the block at a place. Bits beyond [`BLOCK_WIDTH`] are dropped.
    #[inline(always)]
    pub fn set_block(&mut self, place: Hex, row: impl Fn(usize) -> u64) {
        let mut any = 0;
        for (at, to) in self.blocks.entry(place).or_insert_with(|| [0; _]).iter_mut().enumerate() {
            *to = row(at) & ((1 << BLOCK_WIDTH) - 1);
            any |= *to;
        }
        if any == 0 {
            self.blocks.remove(&place);
        }
    }
}

/// A cell's block, its row there, and its bit in that row.
#[inline]
fn locate(cell: Hex) -> (Hex, usize, u64) {
    let ((q, column), (r, row)) = (split(cell.q, BLOCK_WIDTH), split(cell.r, BLOCK_HEIGHT));
    (Hex { q, r }, row, 1 << column)
}

/// Which block of this `size` a coordinate is in, and where in it.
#[inline]
fn split(coordinate: i32, size: usize) -> (i32, usize) {
    let from_edge = (i64::from(coordinate) + origin(size)) as u64;
    ((from_edge / size as u64) as i32, (from_edge % size as u64) as usize)
}

/// The reverse of [`split`].
#[inline]
fn join(block: i32, within: usize, size: usize) -> i32 {
    (i64::from(block) * size as i64 + within as i64 - origin(size)) as i32
}

/// How far coordinate 0 is from block 0: enough that no block is negative, and to the middle of a
/// block, so that a small pattern needs only that one.
#[inline]
fn origin(size: usize) -> i64 {
    ((1 << 31) / size as i64 + 1) * size as i64 + size as i64 / 2
}
