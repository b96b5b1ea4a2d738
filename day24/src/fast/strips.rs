//! Passing several days on each strip, with no look at its neighbours in between.
//!
//! A pass first fills a strip's spare bits from the strips on either side. A change travels one
//! tile a day, so errors that creep in from the ends of a row take 8 days to cross the spare bits,
//! and the 48 that are kept are exact.
//!
//! With one day to a pass, part 2 and the parse together take 2.4 times as long.

use std::collections::TryReserveError;
use std::mem;
use std::ops::Range;

use common::grid::Grid;
use common::hex::Hex;

use super::adders::{ROWS, pass_day};
use super::runs::{DAYS_PER_PASS, Runs, STRIP_WIDTH, span};

/// The black tiles, and working memory that is kept from pass to pass.
#[derive(Clone, Debug, Default)]
pub struct Strips {
    today: Runs,
    next: Runs,
    views: Vec<View>,
    /// The rows that are being changed.
    window: Vec<u64>,
}

/// Stored rows as one strip sees them: its own, or the edge of a neighbour's.
#[derive(Clone, Debug)]
struct View {
    strip: i32,
    top: i32,
    rows: Range<usize>,
    /// The shifts that move a stored row to where `strip` sees it.
    east: i32,
    west: i32,
}

impl Strips {
    /// The same tiles as `black`.
    pub fn new(black: &Grid) -> Self {
        Self { today: Runs::new(black), ..Self::default() }
    }

    /// How many tiles are black.
    pub fn count(&self) -> u64 {
        self.today.count()
    }

    /// The black tiles, sorted by `q` and then by `r`.
    pub fn tiles(&self) -> impl Iterator<Item = Hex> {
        self.today.tiles()
    }

    /// Moves on by at most [`DAYS_PER_PASS`] days.
    #[inline(always)]
    pub fn pass_days(&mut self, days: u32) -> Result<(), TryReserveError> {
        assert!(days <= DAYS_PER_PASS);
        self.find_views()?;
        let Self { today, next, views, window } = self;
        next.runs.clear();
        next.rows.clear();
        // Each day the pattern may grow by a row, and `pass_day` moves it up by another.
        let margin = 2 * days as usize;
        let mut views = &views[..];
        while let Some(&View { strip, top, .. }) = views.first() {
            let (group, height) = take_group(&mut views, margin as i32);
            let length = (margin + height + ROWS + 2).next_multiple_of(ROWS);
            window.clear();
            window.try_reserve(length)?;
            window.resize(length, 0);
            for view in group {
                let place = &mut window[margin + (view.top - top) as usize..];
                for (to, row) in place.iter_mut().zip(&today.rows[view.rows.clone()]) {
                    *to |= row << view.east >> view.west;
                }
            }
            for day in 1..days as usize + 1 {
                let changing = (height + 2 * day).next_multiple_of(ROWS);
                pass_day(&mut window[margin - 2 * day..][..changing + 2]);
            }
            next.rows.try_reserve(length)?;
            next.runs.try_reserve(1)?;
            next.push(strip, top - days as i32, window);
        }
        mem::swap(today, next);
        Ok(())
    }

    /// Lists all that each strip can see, in order of strip and then of row.
    #[inline(always)]
    fn find_views(&mut self) -> Result<(), TryReserveError> {
        self.views.clear();
        self.views.try_reserve(3 * self.today.runs.len())?;
        for run in &self.today.runs {
            for (side, east, west) in [(-1, STRIP_WIDTH, 0), (0, 0, 0), (1, 0, STRIP_WIDTH)] {
                let visible = u64::MAX >> east << west;
                if let Some(seen) = span(&self.today.rows[run.rows.clone()], visible) {
                    let (strip, top) = (run.strip + side, run.top + seen.start as i32);
                    let rows = run.rows.start + seen.start..run.rows.start + seen.end;
                    self.views.push(View { strip, top, rows, east, west });
                }
            }
        }
        self.views.sort_unstable_by_key(|view| (view.strip, view.top));
        Ok(())
    }
}

/// Splits off the first view and all that may meet it, being of its strip and at most `reach` rows
/// apart. Also gives the number of rows that they span.
fn take_group<'a>(views: &mut &'a [View], reach: i32) -> (&'a [View], usize) {
    let View { strip, top, .. } = views[0];
    let (mut count, mut bottom) = (0, top);
    while let Some(view) = views.get(count)
        && view.strip == strip
        && view.top <= bottom + reach
    {
        bottom = bottom.max(view.top + view.rows.len() as i32);
        count += 1;
    }
    let (group, rest) = views.split_at(count);
    *views = rest;
    (group, (bottom - top) as usize)
}
