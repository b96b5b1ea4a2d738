//! A plane of on and off cells with no edge.

use std::collections::TryReserveError;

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
        let Location { place, row, bit } = locate(cell);
        self.blocks.get(&place).is_some_and(|block| block[row] & bit != 0)
    }

    /// Flips a cell, and tells whether it is now on. Every cell starts off.
    #[inline(always)]
    pub fn flip(&mut self, cell: Hex) -> bool {
        let Location { place, row, bit } = locate(cell);
        let block = self.blocks.entry(place).or_insert_with(|| [0; _]);
        block[row] ^= bit;
        let is_on = block[row] & bit != 0;
        // Testing the one row first nearly always saves looking at the others.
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
        self.strips().into_iter().flat_map(|strip| {
            (0..BLOCK_WIDTH).flat_map(move |column| {
                let blocks = strip.clone().into_iter();
                blocks.flat_map(move |(place, block)| cells_in_column(place, block, column))
            })
        })
    }

    /// The blocks in *strips*, from west to east. A strip has those with one `q`, from north to
    /// south, so a column of cells runs down through all of its blocks.
    #[inline]
    fn strips(&self) -> Vec<Vec<(Hex, &Block)>> {
        let mut blocks = Vec::from_iter(self.blocks());
        blocks.sort_unstable_by_key(|&(place, _)| place);
        let strips = blocks.chunk_by(|(one, _), (next, _)| one.q == next.q);
        strips.map(Vec::from).collect()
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

    /// Replaces the block at a place, by asking `new_row` for each of its rows in turn.
    ///
    /// Bits beyond [`BLOCK_WIDTH`] are dropped.
    #[inline(always)]
    pub fn set_block(&mut self, place: Hex, new_row: impl Fn(usize) -> u64) {
        let within_block = (1 << BLOCK_WIDTH) - 1;
        let block = self.blocks.entry(place).or_insert_with(|| [0; _]);
        let mut columns_on = 0;
        for (number, row) in block.iter_mut().enumerate() {
            *row = new_row(number) & within_block;
            columns_on |= *row;
        }
        if columns_on == 0 {
            self.blocks.remove(&place);
        }
    }
}

/// The cells that are on in one column of the block at a place, from north to south.
#[inline]
fn cells_in_column(place: Hex, block: &Block, column: usize) -> impl Iterator<Item = Hex> {
    let q = join(place.q, column, BLOCK_WIDTH);
    let rows = (0..BLOCK_HEIGHT).filter(move |&row| block[row] >> column & 1 == 1);
    rows.map(move |row| Hex { q, r: join(place.r, row, BLOCK_HEIGHT) })
}

/// Where a cell is stored.
struct Location {
    /// The place of its block.
    place: Hex,
    /// Its row in that block.
    row: usize,
    /// A word with only its bit set.
    bit: u64,
}

#[inline]
fn locate(cell: Hex) -> Location {
    let (q, column) = split(cell.q, BLOCK_WIDTH);
    let (r, row) = split(cell.r, BLOCK_HEIGHT);
    Location { place: Hex { q, r }, row, bit: 1 << column }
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

/// How far coordinate 0 is from the edge of block 0.
///
/// It is far enough that no block is negative, which makes the division quicker. It also puts the
/// origin in the middle of a block, so that a small pattern needs only that one.
#[inline]
fn origin(size: usize) -> i64 {
    let size = size as i64;
    let blocks_for_negatives = -i64::from(i32::MIN) / size + 1;
    blocks_for_negatives * size + size / 2
}
