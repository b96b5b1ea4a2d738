//! A plane of on and off cells with no edge, whose cost follows the cells that are on.
//!
//! The plane is cut into strips 48 columns wide. A row of a strip is one `u64`, with 8 spare bits
//! on each side, and only the rows with a cell on are stored:
//!
//! ```text
//! bit  0      8                                               56     63
//!      | west |            the strip's own 48 columns          | east |
//! ```
//!
//! [`Grid::evolve`] fills the spare bits from the neighbouring strips. A change travels at most
//! one cell a generation, so the strip can then run for 8 generations on its own: errors creep in
//! from the ends of the word, and have not yet reached the 48 bits that are kept.

mod builder;
mod evolve;

use std::ops::Range;

pub use builder::GridBuilder;

use crate::hex::Hex;

/// The most generations that one call of [`Grid::evolve`] can run.
pub const MAX_GENERATIONS: usize = 8;

/// A rule is always asked for a multiple of this many rows, to suit vector code.
pub const ROW_BATCH: usize = 4;

const SPARE_BITS: i32 = MAX_GENERATIONS as i32;
const STRIP_WIDTH: i32 = 64 - 2 * SPARE_BITS;
const OWN_BITS: u64 = ((1 << STRIP_WIDTH) - 1) << SPARE_BITS;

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
}

impl Grid {
    /// How many cells are on.
    pub fn count(&self) -> u64 {
        self.rows.iter().map(|row| u64::from(row.count_ones())).sum()
    }

    /// The cells that are on, in no particular order.
    pub fn cells(&self) -> impl Iterator<Item = Hex> {
        self.runs.iter().flat_map(|run| {
            let q = |bit| run.strip * STRIP_WIDTH + bit - SPARE_BITS;
            self.rows[run.rows.clone()].iter().zip(run.top..).flat_map(move |(row, r)| {
                (0..64).filter(move |bit| row >> bit & 1 == 1).map(move |bit| Hex { q: q(bit), r })
            })
        })
    }

    /// Stores the rows of `strip` from `top` down, without their spare bits or the empty rows.
    fn store(&mut self, strip: i32, mut top: i32, rows: &[u64]) {
        for run in rows.split(|row| row & OWN_BITS == 0) {
            if !run.is_empty() {
                let start = self.rows.len();
                self.rows.extend(run.iter().map(|row| row & OWN_BITS));
                self.runs.push(Run { strip, top, rows: start..self.rows.len() });
            }
            top += run.len() as i32 + 1;
        }
    }
}
