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

use std::ops::Range;

use anyhow::Result;
use common::grid::{BLOCK_HEIGHT, BLOCK_WIDTH, Grid};
use common::hash::HashMap;
use common::hex::Hex;

use super::adders::{ROWS, pass_day};
use super::vectors::with_best_vectors;

const MARGIN: usize = (64 - BLOCK_WIDTH) / 2;
const _: () = assert!(matches!(BLOCK_WIDTH, 22..=62), "a block must have 22 to 62 columns");

/// The most days that a window can run on its own.
pub const DAYS_PER_PASS: u32 = MARGIN as u32;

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
        pass_day(&today[top - 1..], &mut tomorrow[top..][..(bottom - top).next_multiple_of(ROWS)]);
        (today, tomorrow) = (tomorrow, today);
    }
    today
}

/// The rows outside which all are white, to the nearest four.
#[inline(always)]
fn black_rows(window: &Window) -> Range<usize> {
    let has_black = |rows: &[u64; 4]| rows.iter().fold(0, |all, row| all | row) != 0;
    let fours = window.as_chunks().0;
    let first = fours.iter().position(has_black).unwrap_or(0);
    4 * first..4 * (fours.iter().rposition(has_black).unwrap_or(0) + 1)
}

/// Makes every window that has a black tile in it.
#[inline(always)]
fn fill(windows: &mut Windows, black: &Grid) -> Result<()> {
    windows.clear();
    for (place, block) in black.blocks() {
        // The rows that show in the window to the north, its own and the one to the south.
        let (north, south) = (&block[..MARGIN], &block[BLOCK_HEIGHT - MARGIN..]);
        for (r, rows, top) in [(-1, north, HEIGHT - MARGIN), (0, block, MARGIN), (1, south, 0)] {
            let columns = rows.iter().fold(0, |all, row| all | row);
            // Likewise, the shifts for the window to the west, its own and the one to the east.
            for (q, left, right) in
                [(-1, BLOCK_WIDTH + MARGIN, 0), (0, MARGIN, 0), (1, 0, BLOCK_WIDTH - MARGIN)]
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
    Ok(())
}
