//! Playing many moves: plainly while that is quick, and from a forecast once it is not.

use anyhow::Result;
use common::Observer;

use crate::Labels;
use crate::circle::Circle;
use crate::forecast::Forecast;

/// The number of moves between looks at the circle, and between reports of progress.
const BATCH: u64 = 1 << 16;

/// Links whose labels are further apart than this are unlikely to share the fastest cache.
const FAR: u32 = 1200;

/// A circle of fewer cups is nearly all in that cache, however mixed it is.
const LARGE: u32 = 20_000;

/// Until the circle mixes, play sweeps up through the labels. Links are fetched this far ahead.
const SWEEP: u32 = 1 << 14;

pub struct Game {
    pub circle: Circle,
    /// The length of the whole game.
    pub moves: u64,
    played: u64,
    forecast: Option<Forecast>,
}

impl Game {
    pub fn new(labels: &Labels, cups: u32, moves: u64) -> Result<Self> {
        Ok(Self { circle: Circle::new(labels, cups)?, moves, played: 0, forecast: None })
    }

    /// Plays on until `goal` moves have been made in all.
    pub fn play_to(&mut self, goal: u64, observer: &mut dyn Observer) -> Result<()> {
        while self.played < goal {
            if self.forecast.is_none() && self.circle.size() >= LARGE && is_mixed(&self.circle) {
                self.forecast = Some(Forecast::default());
            }
            let moves = BATCH.min(goal - self.played) as usize;
            match &mut self.forecast {
                Some(forecast) => forecast.play(&mut self.circle, moves),
                None => play_plainly(&mut self.circle, moves),
            }
            self.played += moves as u64;
            observer.progress(self.played, self.moves, "moves")?;
        }
        Ok(())
    }
}

#[inline(never)]
fn play_plainly(circle: &mut Circle, moves: usize) {
    for _ in 0..moves {
        circle.make_move(circle.front());
        circle.prefetch(circle.current(), SWEEP);
    }
}

/// Whether most of the coming links lead far away in memory.
fn is_mixed(circle: &Circle) -> bool {
    const SAMPLE: usize = 256;
    let sample = circle.clockwise(circle.current()).take(SAMPLE);
    let far = sample.filter(|&cup| cup.label().abs_diff(circle.next(cup).label()) > FAR);
    far.count() > SAMPLE / 2
}

#[cfg(test)]
mod tests {
    use common::Unobserved;

    use super::*;

    #[test]
    fn only_a_large_mixed_circle_is_played_from_a_forecast() -> Result<()> {
        let labels = crate::parse("389125467")?;
        for (cups, moves, expected) in
            [(LARGE, 300_000, true), (LARGE - 1, 300_000, false), (1_000_000, 300_000, false)]
        {
            let mut game = Game::new(&labels, cups, moves)?;
            game.play_to(moves, &mut Unobserved)?;
            assert_eq!(game.forecast.is_some(), expected, "{cups} cups");
        }
        Ok(())
    }
}
