//! Running a cellular automaton on a grid, one window of a strip at a time.

use std::collections::TryReserveError;
use std::mem;
use std::ops::Range;

use super::{GENERATIONS_PER_PASS, Grid, ROW_BATCH, STRIP_WIDTH, trim};

/// Memory is asked for in at least this many rows, so that a small grid need not ask again.
const ROWS_AT_ONCE: usize = 512;

/// The working memory for evolving a grid. Keep it from pass to pass, to spare the allocator.
#[derive(Debug, Default)]
pub struct Evolution {
    pieces: Vec<Piece>,
    /// One window's rows, twice: before a generation, and after it.
    window_rows: Vec<u64>,
    next: Grid,
}

/// Stored rows as one strip sees them: its own, or the edge of a neighbour's.
#[derive(Debug)]
struct Piece {
    strip: i32,
    top: i32,
    rows: Range<usize>,
    /// The shifts that move a stored row to where `strip` sees it.
    east: u32,
    west: u32,
}

impl Evolution {
    /// Runs `grid` for some `generations` of a rule. If memory runs out, it is left as it was.
    ///
    /// `rule(before, after)` sets each `after[i]` to the next state of `before[i + 1]`, so `before`
    /// has one more row at each end. Higher bits are further east, and later rows further south.
    /// A cell's next state may depend on the eight bits around it, and empty space must stay empty.
    ///
    /// It is always inlined, so that it runs on the vector instructions that its caller chose.
    ///
    /// # Panics
    ///
    /// If `generations` is above [`GENERATIONS_PER_PASS`].
    #[inline(always)]
    pub fn pass(
        &mut self,
        grid: &mut Grid,
        generations: usize,
        mut rule: impl FnMut(&[u64], &mut [u64]),
    ) -> Result<(), TryReserveError> {
        assert!(generations <= GENERATIONS_PER_PASS);
        self.find_pieces(grid)?;
        let Self { pieces, window_rows, next } = self;
        next.runs.clear();
        next.rows.clear();
        // Room to grow, and the one row more that the rule reads.
        let margin = generations + 1;
        let mut pieces = &pieces[..];
        while let Some(&Piece { strip, top, .. }) = pieces.first() {
            let (window, height) = take_window(&mut pieces, 2 * generations as i32);
            let length = height + 2 * margin + ROW_BATCH;
            window_rows.clear();
            window_rows.try_reserve((2 * length).max(ROWS_AT_ONCE))?;
            window_rows.resize(2 * length, 0);
            let (mut before, mut after) = window_rows.split_at_mut(length);
            for piece in window {
                let place = &mut before[margin + (piece.top - top) as usize..];
                for (to, row) in place.iter_mut().zip(&grid.rows[piece.rows.clone()]) {
                    *to |= row << piece.east >> piece.west;
                }
            }
            for growth in 1..=generations {
                let start = margin - growth;
                let end = start + (height + 2 * growth).next_multiple_of(ROW_BATCH);
                rule(&before[start - 1..end + 1], &mut after[start..end]);
                mem::swap(&mut before, &mut after);
            }
            next.rows.try_reserve(length.max(ROWS_AT_ONCE))?;
            next.runs.try_reserve(1)?;
            next.store(strip, top - margin as i32, before);
        }
        mem::swap(grid, next);
        Ok(())
    }

    /// Lists all that each strip can see, in order of strip and then row.
    #[inline(always)]
    fn find_pieces(&mut self, grid: &Grid) -> Result<(), TryReserveError> {
        const WIDTH: u32 = STRIP_WIDTH as u32;
        self.pieces.clear();
        self.pieces.try_reserve(3 * grid.runs.len())?;
        for run in &grid.runs {
            for (side, east, west) in [(-1, WIDTH, 0), (0, 0, 0), (1, 0, WIDTH)] {
                let seen = u64::MAX >> east << west;
                if run.columns & seen != 0
                    && let Some((top, rows)) = trim(run.top, &grid.rows[run.rows.clone()], seen)
                {
                    let start = run.rows.start + (top - run.top) as usize;
                    let (strip, rows) = (run.strip + side, start..start + rows.len());
                    self.pieces.push(Piece { strip, top, rows, east, west });
                }
            }
        }
        self.pieces.sort_unstable_by_key(|piece| (piece.strip, piece.top));
        Ok(())
    }
}

/// Splits off the first piece and all that may meet it, being of its strip and at most `reach`
/// rows apart. Also gives the number of rows that they span.
#[inline]
fn take_window<'a>(pieces: &mut &'a [Piece], reach: i32) -> (&'a [Piece], usize) {
    let Piece { strip, top, .. } = pieces[0];
    let (mut count, mut bottom) = (0, top);
    while let Some(piece) = pieces.get(count)
        && piece.strip == strip
        && piece.top <= bottom + reach
    {
        bottom = bottom.max(piece.top + piece.rows.len() as i32);
        count += 1;
    }
    let (window, rest) = pieces.split_at(count);
    *pieces = rest;
    (window, (bottom - top) as usize)
}
