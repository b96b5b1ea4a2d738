//! A plane of on and off cells with no edge, whose cost follows the cells that are on.
//!
//! The plane is cut into strips 48 columns wide. A row of a strip is one `u64`, with 8 spare bits
//! on each side, and only the runs of rows near a cell that is on are stored:
//!
//! ```text
//! bit  0      8                                               56     63
//!      | west |            the strip's own 48 columns          | east |
//! ```
//!
//! [`Evolution::pass`] fills the spare bits from the neighbouring strips. A change travels at most
//! one cell a generation, so the strip can then run for 8 generations on its own: errors creep in
//! from the ends of the word, and have not yet reached the 48 bits that are kept.

mod builder;
mod evolve;

use std::ops::Range;

pub use builder::GridBuilder;
pub use evolve::Evolution;

use crate::hex::Hex;

/// The most generations in one [`Evolution::pass`], and the most efficient number.
pub const GENERATIONS_PER_PASS: usize = 8;

/// A rule is always asked for a multiple of this many rows, to suit vector code.
pub const ROW_BATCH: usize = 4;

const SPARE_BITS: i32 = GENERATIONS_PER_PASS as i32;
const STRIP_WIDTH: i32 = 64 - 2 * SPARE_BITS;
const OWN_BITS: u64 = ((1 << STRIP_WIDTH) - 1) << SPARE_BITS;

/// The bit of strip 0 that is column 0. In the middle, a small pattern needs only one strip.
const ORIGIN_BIT: i32 = 32;

/// The set of cells that are on. Make one with a [`GridBuilder`].
#[derive(Clone, Debug, Default)]
pub struct Grid {
    runs: Vec<Run>,
    rows: Vec<u64>,
}

/// Consecutive rows of one strip.
#[derive(Clone, Debug)]
struct Run {
    strip: i32,
    /// The `r` of the first row.
    top: i32,
    /// Where the rows are in [`Grid::rows`].
    rows: Range<usize>,
    /// The bits that are on in any row.
    columns: u64,
}

impl Grid {
    /// How many cells are on.
    pub fn count(&self) -> u64 {
        self.rows.iter().map(|row| u64::from(row.count_ones())).sum()
    }

    /// The cells that are on, in no particular order.
    pub fn cells(&self) -> impl Iterator<Item = Hex> {
        self.runs.iter().flat_map(|run| {
            let q = |bit| run.strip * STRIP_WIDTH + bit - ORIGIN_BIT;
            self.rows[run.rows.clone()].iter().zip(run.top..).flat_map(move |(row, r)| {
                (0..64).filter(move |bit| row >> bit & 1 == 1).map(move |bit| Hex { q: q(bit), r })
            })
        })
    }

    /// Stores the rows of `strip` from `top` down, less their spare bits and any empty ends.
    #[inline(always)]
    fn store(&mut self, strip: i32, top: i32, rows: &[u64]) {
        if let Some((top, rows)) = trim(top, rows, OWN_BITS) {
            let start = self.rows.len();
            self.rows.extend(rows.iter().map(|row| row & OWN_BITS));
            let columns = rows.iter().fold(0, |columns, row| columns | row) & OWN_BITS;
            self.runs.push(Run { strip, top, rows: start..self.rows.len(), columns });
        }
    }
}

/// The rows from the first to the last with one of `bits` on, and the new `top`.
#[inline(always)]
fn trim(top: i32, rows: &[u64], bits: u64) -> Option<(i32, &[u64])> {
    let first = rows.iter().position(|row| row & bits != 0)?;
    let last = rows.iter().rposition(|row| row & bits != 0)?;
    Some((top + first as i32, &rows[first..=last]))
}
