//! Choosing how to make many moves.

use super::forecast::Forecast;
use super::links::{Cup, Links};

/// A circle of fewer cups is nearly all in the fastest caches, however mixed it is.
const LARGE: u32 = 20_000;

/// A link to a label further away than this is likely to be a cache miss.
const FAR: u32 = 1200;

/// Until the circle mixes, play sweeps up through the labels. Links are fetched this far ahead.
const SWEEP: u32 = 1 << 14;

/// Plays one circle: plainly while that is quick, and from a forecast once it is not.
#[derive(Default)]
pub struct Mover {
    forecast: Option<Forecast>,
}

impl Mover {
    /// Calls `make_move` so many times, each time with the circle's front.
    #[inline(never)]
    pub fn make_moves<const N: usize>(
        &mut self,
        circle: &mut Links,
        moves: usize,
        make_move: impl Fn(&mut Links, [Cup; N]),
    ) {
        if self.forecast.is_none() && needs_forecast(circle) {
            self.forecast = Some(Forecast::default());
        }
        if let Some(forecast) = &mut self.forecast {
            return forecast.make_moves(circle, moves, make_move);
        }
        for _ in 0..moves {
            make_move(circle, circle.front());
            circle.prefetch(circle.current, SWEEP);
        }
    }
}

/// Whether the circle is large, and most of the coming links lead far away in memory.
fn needs_forecast(circle: &Links) -> bool {
    const SAMPLE: usize = 256;
    let labels = circle.clockwise(circle.current);
    let links = labels.clone().zip(labels.skip(1)).take(SAMPLE);
    circle.highest.label() >= LARGE
        && links.filter(|(from, to)| from.abs_diff(*to) > FAR).count() > SAMPLE / 2
}
