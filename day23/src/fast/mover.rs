//! Choosing how to make many moves. Each is still made by `Circle::make_move`.

use super::forecast::Forecast;
use crate::circle::Circle;

/// A circle of fewer cups is nearly all in the fastest caches, however mixed it is.
const LARGE: u32 = 20_000;

/// A link to a label further away than this is likely to be a cache miss.
const FAR: u32 = 1200;

/// Until the circle mixes, play sweeps up through the labels. This is the prefetch distance.
/// Without that prefetch, the day takes 1.2 times as long.
const SWEEP: u32 = 1 << 14;

/// Plays one circle: plainly while that is quick, and from a forecast once it is not.
///
/// With a forecast from the first move, the day takes 1.3 times as long.
#[derive(Default)]
pub struct Mover {
    forecast: Option<Forecast>,
}

impl Mover {
    pub fn make_moves(&mut self, circle: &mut Circle, moves: usize) {
        if self.forecast.is_none() && needs_forecast(circle) {
            self.forecast = Some(Forecast::default());
        }
        match &mut self.forecast {
            Some(forecast) => forecast.make_moves(circle, moves),
            None => make_plain_moves(circle, moves),
        }
    }
}

#[inline(never)]
fn make_plain_moves(circle: &mut Circle, moves: usize) {
    for _ in 0..moves {
        circle.make_move(circle.front());
        circle.links.prefetch(circle.current, SWEEP);
    }
}

/// Whether the circle is large, and most of the coming links lead far away in memory.
pub fn needs_forecast(circle: &Circle) -> bool {
    const SAMPLE: usize = 256;
    let sample = circle.clockwise(circle.current).take(SAMPLE);
    let far = sample.filter(|&cup| cup.label().abs_diff(circle.links.after(cup).label()) > FAR);
    circle.size() >= LARGE && far.count() > SAMPLE / 2
}
