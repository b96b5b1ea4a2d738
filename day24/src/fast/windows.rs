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

use std::array;
use std::collections::TryReserveError;
use std::ops::Range;

use common::grid::{BLOCK_HEIGHT, BLOCK_WIDTH, Block, Grid};
use common::hash::HashMap;
use common::hex::Hex;

use super::adders::{ROWS, pass_day};
use super::vectors::with_best_vectors;

const MARGIN: usize = (64 - BLOCK_WIDTH) / 2;

/// The most days that a window can run on its own.
pub const DAYS_PER_PASS: u32 = MARGIN as u32;

const HEIGHT: usize = BLOCK_HEIGHT + 2 * MARGIN;

/// A window's rows, and a few to spare, since rows are changed in whole batches.
type Window = [u64; HEIGHT + ROWS];

/// The black tiles after at most [`DAYS_PER_PASS`] more days, unless memory runs out.
pub fn after_days(black: &Grid, days: u32) -> Result<Grid, TryReserveError> {
    assert!(days <= DAYS_PER_PASS);
    with_best_vectors(
        #[inline(always)]
        || {
            let mut next = Grid::default();
            for (&place, window) in &mut windows(black)? {
                next.set_block(place, block_after(window, days as usize))?;
            }
            Ok(next)
        },
    )
}

#[inline(always)]
fn block_after(window: &mut Window, days: usize) -> Block {
    let black = black_rows(window);
    let (mut today, mut tomorrow) = (window, &mut [0; _]);
    for day in 1..days + 1 {
        // Each day the pattern may grow by a row, and one more row at each edge is in error.
        let top = black.start.saturating_sub(day).max(day);
        let bottom = (black.end + day).min(HEIGHT - day);
        pass_day(&today[top - 1..], &mut tomorrow[top..][..(bottom - top).next_multiple_of(ROWS)]);
        (today, tomorrow) = (tomorrow, today);
    }
    array::from_fn(|row| today[MARGIN + row] >> MARGIN)
}

/// The rows outside which all are white, to the nearest four.
#[inline(always)]
fn black_rows(window: &Window) -> Range<usize> {
    let has_black = |rows: &[u64; 4]| rows.iter().fold(0, |all, row| all | row) != 0;
    let fours = window.as_chunks().0;
    let first = fours.iter().position(has_black).unwrap_or(0);
    4 * first..4 * (fours.iter().rposition(has_black).unwrap_or(0) + 1)
}

/// Every window that has a black tile in it, by the place of its block.
#[inline(always)]
fn windows(black: &Grid) -> Result<HashMap<Hex, Window>, TryReserveError> {
    let mut windows = HashMap::<Hex, Window>::default();
    windows.try_reserve(black.blocks().len())?;
    for (place, block) in black.blocks() {
        // The rows that show in the window to the north, its own and the one to the south.
        let (north, south) = (&block[..MARGIN], &block[BLOCK_HEIGHT - MARGIN..]);
        for (r, rows, top) in [(-1, north, HEIGHT - MARGIN), (0, block, MARGIN), (1, south, 0)] {
            let columns = rows.iter().fold(0, |all, row| all | row);
            // Likewise, the shifts for the window to the west, its own and the one to the east.
            for (q, left, right) in
                [(-1, 64 - MARGIN, 0), (0, MARGIN, 0), (1, 0, BLOCK_WIDTH - MARGIN)]
            {
                if columns << left >> right != 0 {
                    windows.try_reserve(1)?;
                    let window = windows.entry(place + Hex { q, r }).or_insert_with(|| [0; _]);
                    for (to, row) in window[top..].iter_mut().zip(rows) {
                        *to |= row << left >> right;
                    }
                }
            }
        }
    }
    Ok(windows)
}
