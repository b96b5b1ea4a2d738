//! How black tiles are stored, so that the cost follows them and not the space between.
//!
//! The floor is cut into strips 48 columns wide. A row of a strip is one `u64`, with 8 spare bits
//! on each side, and only runs of rows near a black tile are kept:
//!
//! ```text
//! bit  0      8                                               56     63
//!      | west |            the strip's own 48 columns          | east |
//! ```

use std::collections::BTreeMap;
use std::ops::Range;

use common::grid::{BLOCK_SIZE, Block, Grid};
use common::hex::Hex;

use super::adders::ROWS;

/// The spare bits on each side of a row, and so the most days that a strip can run on its own.
pub const DAYS_PER_PASS: u32 = 8;

const SPARE_BITS: i32 = DAYS_PER_PASS as i32;
pub const STRIP_WIDTH: i32 = 64 - 2 * SPARE_BITS;
const OWN_BITS: u64 = ((1 << STRIP_WIDTH) - 1) << SPARE_BITS;

/// The bit of strip 0 that is column 0. In the middle, a small pattern needs only one strip.
const ORIGIN_BIT: i32 = 32;

#[derive(Clone, Debug, Default)]
pub struct Runs {
    /// In order of strip and then of row. They overlap only in white rows.
    pub runs: Vec<Run>,
    pub rows: Vec<u64>,
}

/// Consecutive rows of one strip, in whole batches of [`ROWS`].
#[derive(Clone, Debug)]
pub struct Run {
    pub strip: i32,
    /// The `r` of the first row.
    pub top: i32,
    /// Where the rows are in [`Runs::rows`].
    pub rows: Range<usize>,
}

impl Runs {
    pub fn new(black: &Grid) -> Self {
        // The grid's blocks are wider than a strip, so each is shared out among two or three.
        let mut by_strip = BTreeMap::<(i32, i32), Block>::new();
        for (corner, block) in black.blocks() {
            for strip in strip_of(corner.q)..=strip_of(corner.q + BLOCK_SIZE - 1) {
                let shift = corner.q - column(strip, 0);
                let rows = by_strip.entry((strip, corner.r)).or_insert([0; _]);
                for (to, row) in rows.iter_mut().zip(block) {
                    *to |= row << shift.max(0) >> (-shift).max(0);
                }
            }
        }
        let mut runs = Self::default();
        by_strip.iter().for_each(|(&(strip, top), rows)| runs.push(strip, top, rows));
        runs
    }

    pub fn count(&self) -> u64 {
        self.rows.iter().map(|row| u64::from(row.count_ones())).sum()
    }

    /// The black tiles, sorted by `q` and then by `r`.
    pub fn tiles(&self) -> impl Iterator<Item = Hex> {
        self.runs.chunk_by(|a, b| a.strip == b.strip).flat_map(move |strip| {
            (0..64).flat_map(move |bit| strip.iter().flat_map(move |run| self.tiles_at(run, bit)))
        })
    }

    fn tiles_at(&self, run: &Run, bit: i32) -> impl Iterator<Item = Hex> {
        let rows = self.rows[run.rows.clone()].iter().zip(run.top..);
        let q = column(run.strip, bit);
        rows.filter(move |&(row, _)| row >> bit & 1 == 1).map(move |(_, r)| Hex { q, r })
    }

    /// Adds the rows of `strip` from `top` down, less their spare bits and any white ends.
    #[inline(always)]
    pub fn push(&mut self, strip: i32, top: i32, rows: &[u64]) {
        if let Some(kept) = span(rows, OWN_BITS) {
            let (top, rows, start) = (top + kept.start as i32, &rows[kept], self.rows.len());
            self.rows.extend(rows.iter().map(|row| row & OWN_BITS));
            self.runs.push(Run { strip, top, rows: start..self.rows.len() });
        }
    }
}

/// From the first to the last batch of [`ROWS`] rows in which one of `bits` is set.
#[inline(always)]
pub fn span(rows: &[u64], bits: u64) -> Option<Range<usize>> {
    let (batches, spare_rows) = rows.as_chunks::<ROWS>();
    debug_assert!(spare_rows.is_empty());
    let has_bits = |batch: &[u64; ROWS]| batch.iter().fold(0, |all, row| all | row) & bits != 0;
    let first = batches.iter().position(has_bits)?;
    let last = batches.iter().rposition(has_bits)?;
    Some(ROWS * first..ROWS * (last + 1))
}

fn strip_of(q: i32) -> i32 {
    (q + ORIGIN_BIT - SPARE_BITS).div_euclid(STRIP_WIDTH)
}

fn column(strip: i32, bit: i32) -> i32 {
    strip * STRIP_WIDTH + bit - ORIGIN_BIT
}
