//! Running a cellular automaton on a grid, one window of a strip at a time.

use std::collections::TryReserveError;
use std::mem;

use super::{Grid, MAX_GENERATIONS, ROW_BATCH, STRIP_WIDTH};

/// Stored rows as one strip sees them: its own, or the edge of a neighbour's.
struct Piece<'a> {
    strip: i32,
    top: i32,
    rows: &'a [u64],
    /// How many strips east of `strip` the rows are stored: -1, 0 or 1.
    from: i32,
}

impl Piece<'_> {
    fn bottom(&self) -> i32 {
        self.top + self.rows.len() as i32
    }

    /// Moves a stored row to where this piece's strip sees it.
    #[inline]
    fn align(&self, row: u64) -> u64 {
        row << (self.from.max(0) * STRIP_WIDTH) >> (-self.from.min(0) * STRIP_WIDTH)
    }
}

impl Grid {
    /// The grid after some `generations` of a rule, or an error if memory runs out.
    ///
    /// `rule(before, after)` sets each `after[i]` to the next state of `before[i + 1]`, so `before`
    /// has one more row at each end. Higher bits are further east, and later rows further south.
    /// A cell's next state may depend on the eight bits around it, and empty space must stay empty.
    ///
    /// # Panics
    ///
    /// If `generations` is above [`MAX_GENERATIONS`].
    pub fn evolve(
        &self,
        generations: usize,
        mut rule: impl FnMut(&[u64], &mut [u64]),
    ) -> Result<Self, TryReserveError> {
        assert!(generations <= MAX_GENERATIONS);
        let mut next = Self::default();
        next.rows.try_reserve(self.rows.len())?;
        next.runs.try_reserve(self.runs.len())?;
        let (mut before, mut after) = (Vec::new(), Vec::new());
        // Room to grow, and the one row more that the rule reads.
        let margin = generations + 1;
        let pieces = self.pieces()?;
        let mut rest = &pieces[..];
        while let Some(&Piece { strip, top, .. }) = rest.first() {
            let (window, height) = take_window(&mut rest, 2 * generations as i32);
            for rows in [&mut before, &mut after] {
                rows.clear();
                rows.try_reserve(height + 2 * margin + ROW_BATCH)?;
                rows.resize(height + 2 * margin + ROW_BATCH, 0);
            }
            for piece in window {
                let place = &mut before[margin + (piece.top - top) as usize..];
                place.iter_mut().zip(piece.rows).for_each(|(to, &row)| *to |= piece.align(row));
            }
            for growth in 1..=generations {
                let start = margin - growth;
                let end = start + (height + 2 * growth).next_multiple_of(ROW_BATCH);
                rule(&before[start - 1..end + 1], &mut after[start..end]);
                mem::swap(&mut before, &mut after);
            }
            next.rows.try_reserve(before.len())?;
            next.runs.try_reserve(before.len() / 2 + 1)?;
            next.store(strip, top - margin as i32, &before);
        }
        Ok(next)
    }

    /// All that each strip can see, in order of strip and then row.
    fn pieces(&self) -> Result<Vec<Piece<'_>>, TryReserveError> {
        let mut pieces = Vec::new();
        pieces.try_reserve_exact(3 * self.runs.len())?;
        for run in &self.runs {
            let rows = &self.rows[run.rows.clone()];
            for from in [-1, 0, 1] {
                let piece = Piece { strip: run.strip - from, top: run.top, rows, from };
                let seen = |&row: &u64| piece.align(row) != 0;
                if let Some(first) = rows.iter().position(seen)
                    && let Some(last) = rows.iter().rposition(seen)
                {
                    let top = run.top + first as i32;
                    pieces.push(Piece { top, rows: &rows[first..=last], ..piece });
                }
            }
        }
        pieces.sort_unstable_by_key(|piece| (piece.strip, piece.top));
        Ok(pieces)
    }
}

/// Splits off the first piece and all that may meet it, being of its strip and fewer than `reach`
/// rows apart. Also gives the number of rows that they span.
fn take_window<'a>(pieces: &mut &'a [Piece<'a>], reach: i32) -> (&'a [Piece<'a>], usize) {
    let first = &pieces[0];
    let (mut count, mut bottom) = (1, first.bottom());
    while let Some(piece) = pieces.get(count)
        && piece.strip == first.strip
        && piece.top < bottom + reach
    {
        bottom = bottom.max(piece.bottom());
        count += 1;
    }
    let (window, rest) = pieces.split_at(count);
    *pieces = rest;
    (window, (bottom - first.top) as usize)
}
