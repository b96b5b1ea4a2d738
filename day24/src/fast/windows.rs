//! Passing several days on each block of the grid, with no look at its neighbours in between.
//!
//! A *window* is a block with a margin of 8 tiles all round, copied from the blocks next to it:
//!
//! ```text
//! bit  0      8                                               56     63
//!      | west |            the block's own 48 columns          | east |
//! ```
//!
//! A change travels one tile a day. So the errors that creep in from a window's edges take 8 days
//! to cross the margin, and until then the block is exact.

use std::mem;
use std::ops::Range;

use anyhow::Result;
use common::grid::{BLOCK_HEIGHT, BLOCK_WIDTH, Block, Grid};
use common::hash::HashMap;
use common::hex::Hex;

use super::adders::{ROWS, pass_day};
use super::vectors::with_best_vectors;

/// The tiles on each side of a block in its window. A window's row is one word.
const MARGIN: usize = (u64::BITS as usize - BLOCK_WIDTH) / 2;

const _: () = assert!(MARGIN >= 1, "a block must leave room in a word for a margin on each side");
// If a block's width is odd, the margin to its east has one tile more.
const _: () = assert!(MARGIN < BLOCK_WIDTH, "a margin must come from just the next block");

/// The most days that a window can run on its own.
pub const DAYS_PER_PASS: u32 = MARGIN as u32;

/// The rows in a window.
const HEIGHT: usize = BLOCK_HEIGHT + 2 * MARGIN;

/// A window's rows, and a few to spare, since rows are changed in whole batches.
type Window = [u64; HEIGHT + ROWS];

/// Each window by the place of its block. It is working memory, kept from pass to pass.
pub type Windows = HashMap<Hex, Window>;

/// Moves on by at most [`DAYS_PER_PASS`] days. If memory runs out, `black` stays as it was.
pub fn pass_days(black: &mut Grid, days: u32, windows: &mut Windows) -> Result<()> {
    assert!(days <= DAYS_PER_PASS);
    with_best_vectors(
        #[inline(always)]
        || {
            fill(windows, black)?;
            black.reserve_blocks(windows.len())?;
            for (&place, window) in windows {
                let spare = &mut [0; _];
                let rows = after_days(window, spare, days as usize);
                black.set_block(place, |row| rows[MARGIN + row] >> MARGIN);
            }
            Ok(())
        },
    )
}

/// Passes the days in two windows by turns, and gives the one that has the last day.
#[inline(always)]
fn after_days<'a>(
    mut today: &'a mut Window,
    mut tomorrow: &'a mut Window,
    days: usize,
) -> &'a Window {
    let black = black_rows(today);
    for day in 1..days + 1 {
        // Each day the pattern may grow by a row, and one more row at each edge is in error.
        let top = black.start.saturating_sub(day).max(day);
        let bottom = (black.end + day).min(HEIGHT - day);
        let rows = (bottom - top).next_multiple_of(ROWS);
        pass_day(&today[top - 1..], &mut tomorrow[top..][..rows]);
        mem::swap(&mut today, &mut tomorrow);
    }
    today
}

/// A range that has all of a window's rows with a black tile, and perhaps a few more.
#[inline(always)]
fn black_rows(window: &Window) -> Range<usize> {
    /// Rows are tested this many at a time, as one vector.
    const GROUP: usize = 4;
    let groups = window.as_chunks::<GROUP>().0;
    let has_black = |rows: &[u64; GROUP]| black_columns(rows) != 0;
    let first = groups.iter().position(has_black).unwrap_or(0);
    let last = groups.iter().rposition(has_black).unwrap_or(0);
    GROUP * first..GROUP * (last + 1)
}

/// The columns in which any of these rows has a black tile.
#[inline(always)]
fn black_columns(rows: &[u64]) -> u64 {
    rows.iter().fold(0, |columns, row| columns | row)
}

/// Makes every window that has a black tile in it.
///
/// A block shows in its own window and the eight around it: three bands, each at three shifts.
#[inline(always)]
fn fill(windows: &mut Windows, black: &Grid) -> Result<()> {
    windows.clear();
    for (place, block) in black.blocks() {
        for band in bands(block) {
            let columns = black_columns(band.rows);
            for shift in SHIFTS {
                if shift.apply(columns) == 0 {
                    continue;
                }
                windows.try_reserve(1)?;
                let window_place = place + Hex { q: shift.q, r: band.r };
                let window = windows.entry(window_place).or_insert_with(|| [0; _]);
                for (window_row, &row) in window[band.top..].iter_mut().zip(band.rows) {
                    *window_row |= shift.apply(row);
                }
            }
        }
    }
    Ok(())
}

/// The rows of a block that show in the windows `r` places to its south.
struct Band<'a> {
    r: i32,
    rows: &'a [u64],
    /// Where the first of them is in such a window.
    top: usize,
}

#[inline(always)]
fn bands(block: &Block) -> [Band<'_>; 3] {
    [
        Band { r: -1, rows: &block[..MARGIN], top: HEIGHT - MARGIN },
        Band { r: 0, rows: block, top: MARGIN },
        Band { r: 1, rows: &block[BLOCK_HEIGHT - MARGIN..], top: 0 },
    ]
}

/// How far a block's row moves to line up with the windows `q` places to its east.
#[derive(Clone, Copy)]
struct Shift {
    q: i32,
    eastwards: usize,
    westwards: usize,
}

const SHIFTS: [Shift; 3] = [
    Shift { q: -1, eastwards: BLOCK_WIDTH + MARGIN, westwards: 0 },
    Shift { q: 0, eastwards: MARGIN, westwards: 0 },
    Shift { q: 1, eastwards: 0, westwards: BLOCK_WIDTH - MARGIN },
];

impl Shift {
    /// Moves a row. The tiles that are outside the window fall off the ends of the word.
    #[inline(always)]
    fn apply(self, row: u64) -> u64 {
        row << self.eastwards >> self.westwards
    }
}
