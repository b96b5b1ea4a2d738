//! Playing from a list of the cups that are likely to come next.
//!
//! Cups join the circle anywhere but leave only at the front. So a forecast never has cups in the
//! wrong order: it only lacks those that were set down after the scouts went by.

use crate::circle::{Circle, Cup};
use crate::scouts::Scouts;

/// The number of moves between landmarks.
const STRETCH: usize = 64;

/// Links are fetched this many cups ahead of play.
const LEAD: usize = 24;

/// The most of the forecast that a stretch of moves can use.
const REACH: usize = 4 * STRETCH + LEAD;

/// The links in one cache line.
const LINE: u32 = 16;

#[derive(Default)]
pub struct Forecast {
    scouts: Scouts,
    cups: Vec<Cup>,
    /// How many of `cups` play has passed.
    passed: usize,
    /// The label that [`Self::keep_warm`] has reached.
    warmed: u32,
}

impl Forecast {
    pub fn play(&mut self, circle: &mut Circle, mut moves: usize) {
        while moves > 0 {
            if self.cups.len() - self.passed < REACH {
                self.top_up(circle);
            }
            self.keep_warm(circle);
            self.scouts.add_landmark(circle.current());
            self.passed += play_from(&self.cups[self.passed..], circle, moves.min(STRETCH));
            moves = moves.saturating_sub(STRETCH);
        }
    }

    fn top_up(&mut self, circle: &Circle) {
        self.cups.drain(..self.passed);
        self.passed = 0;
        while self.cups.len() < 3 * REACH
            && let Some(stretch) = self.scouts.next_stretch(circle)
        {
            self.cups.extend_from_slice(stretch);
        }
    }

    /// Touches a little more of the links, round and round. In a half-mixed circle most lie idle
    /// for a whole lap, long enough for other programs to push them out of the shared cache.
    fn keep_warm(&mut self, circle: &Circle) {
        for _ in 0..STRETCH / 8 {
            circle.prefetch(Cup::NONE, self.warmed);
            self.warmed += LINE;
        }
        if self.warmed > circle.size() {
            self.warmed = 0;
        }
    }
}

/// Makes the moves, and tells how many cups of the forecast they passed.
#[inline(never)]
fn play_from(forecast: &[Cup], circle: &mut Circle, moves: usize) -> usize {
    let mut coming = forecast;
    for _ in 0..moves {
        if let Some(soon) = coming.get(LEAD..LEAD + 4) {
            soon.iter().for_each(|&cup| circle.prefetch(cup, 0));
        }
        if let Some(guess) = coming.first_chunk()
            && circle.has_front(guess)
        {
            circle.make_move(*guess);
            coming = &coming[4..];
        } else {
            let front = circle.front();
            circle.make_move(front);
            if let Some(guess) = coming.first_chunk::<4>() {
                let foreseen = guess.iter().filter(|cup| cup.is_among(&front[..4])).count();
                coming = &coming[foreseen..];
            }
        }
    }
    forecast.len() - coming.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Tiny and unmixed circles give the worst forecasts: overtaken, stale or cut short.
    #[test]
    fn however_poor_the_forecast_every_cup_ends_in_its_place() -> anyhow::Result<()> {
        let labels = crate::parse("41532")?;
        for cups in [5, 6, 17, 100, 700, 5000, 40_000] {
            let (mut circle, mut plain) =
                (Circle::new(&labels, cups)?, Circle::new(&labels, cups)?);
            let mut forecast = Forecast::default();
            for moves in [1, 63, 64, 65, 1000, 50_000, 50_000] {
                forecast.play(&mut circle, moves);
                (0..moves).for_each(|_| _ = plain.make_move(plain.front()));
                assert!(circle.clockwise(circle.current()).eq(plain.clockwise(plain.current())));
            }
        }
        Ok(())
    }
}
