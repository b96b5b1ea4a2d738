//! Playing from a list of the cups that are likely to come next.
//!
//! Cups join the circle anywhere but leave only at the front. So a forecast never has cups in the
//! wrong order: it only lacks those that were set down after the walkers went by.
//!
//! A move looks at the circle's *front*, which is `N` cups: the current one, those to lift, and the
//! one after. That last cup is current in the next move, so each move uses up `N - 1` of the list.

use super::links::{Cup, Links};
use super::walkers::Walkers;

/// A circle of fewer cups is nearly all in the fastest caches, however mixed it is.
const LARGE: u32 = 20_000;

/// A link to a label further away than this is likely to be a cache miss.
const FAR: u32 = 1200;

/// Until the circle mixes, play sweeps up through the labels. Links are fetched this far ahead.
const SWEEP: u32 = 1 << 14;

/// The number of moves that make one segment for the walkers.
const SEGMENT_MOVES: usize = 64;

/// Links are fetched this many cups ahead of play, so that they are there when it comes.
const PREFETCH_DISTANCE: usize = 24;

/// The cups that play is expected to meet, for one circle.
#[derive(Default)]
pub struct Forecast {
    walkers: Walkers,
    cups: Vec<Cup>,
    /// How many of `cups` play has passed.
    passed: usize,
}

impl Forecast {
    /// Calls `make_move` so many times, each time with the circle's front.
    #[inline(never)]
    pub fn make_moves<const N: usize>(
        &mut self,
        circle: &mut Links,
        mut moves: usize,
        make_move: impl Fn(&mut Links, [Cup; N]) -> Cup + Copy,
    ) {
        // Plain moves are quicker until the circle mixes, and then it stays mixed.
        if self.walkers.cuts.is_empty() && !is_large_and_mixed(circle) {
            for _ in 0..moves {
                make_move(circle, circle.front());
                circle.prefetch(circle.current, SWEEP);
            }
            return;
        }
        // The most cups of the forecast that one segment's moves can look at.
        let needed = (N - 1) * SEGMENT_MOVES + PREFETCH_DISTANCE;
        while moves > 0 {
            if self.cups.len() - self.passed < needed {
                self.cups.drain(..self.passed);
                self.passed = 0;
                self.walkers.walk(circle, &mut self.cups);
            }
            self.walkers.cuts.push_back(circle.current);
            let coming = &self.cups[self.passed..];
            self.passed += play_from(coming, circle, moves.min(SEGMENT_MOVES), make_move);
            moves = moves.saturating_sub(SEGMENT_MOVES);
        }
    }
}

/// Whether the circle is large, and most of the coming links lead far away in memory.
fn is_large_and_mixed(circle: &Links) -> bool {
    const SAMPLE: usize = 256;
    let labels = circle.clockwise(circle.current);
    let links = labels.clone().zip(labels.skip(1)).take(SAMPLE);
    circle.highest.label() >= LARGE
        && links.filter(|(from, to)| from.abs_diff(*to) > FAR).count() > SAMPLE / 2
}

/// Makes the moves, and tells how many cups of the forecast they passed.
#[inline(never)]
fn play_from<const N: usize>(
    forecast: &[Cup],
    circle: &mut Links,
    moves: usize,
    make_move: impl Fn(&mut Links, [Cup; N]) -> Cup + Copy,
) -> usize {
    let mut coming = forecast;
    for _ in 0..moves {
        if let Some(soon) = coming.get(PREFETCH_DISTANCE..PREFETCH_DISTANCE + N - 1) {
            soon.iter().for_each(|&cup| circle.prefetch(cup, 0));
        }
        if let Some(guess) = coming.first_chunk()
            && is_front(guess, circle)
        {
            make_move(circle, *guess);
            coming = &coming[N - 1..];
        } else {
            let front = circle.front();
            make_move(circle, front);
            if let Some(guess) = coming.get(..N - 1) {
                let was_passed = |&&cup: &&Cup| (0..N - 1).any(|at| front[at] == cup);
                coming = &coming[guess.iter().filter(was_passed).count()..];
            }
        }
    }
    forecast.len() - coming.len()
}

/// Whether `guess` is the circle's front, found with no load waiting for another.
#[inline]
fn is_front<const N: usize>(guess: &[Cup; N], circle: &Links) -> bool {
    // With `==`, the compiler would swap each guess for its link, and bring back the waiting.
    let error = |place: usize| circle.after(guess[place - 1]).difference(guess[place]);
    (1..N).fold(circle.current.difference(guess[0]), |errors, place| errors | error(place)) == 0
}
