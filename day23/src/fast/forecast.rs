//! Playing from a list of the cups that are likely to come next.
//!
//! Cups join the circle anywhere but leave only at the front. So a forecast never has cups in the
//! wrong order: it only lacks those that were set down after the walkers went by.
//!
//! With no forecast, the day takes 3 times as long.

use super::links::Cup;
use super::walkers::Walkers;
use crate::circle::{Circle, Front};

/// The number of moves that make one segment for the walkers.
const SEGMENT_MOVES: usize = 64;

/// Links are fetched this many cups ahead of play, which saves about 10%.
const PREFETCH_DISTANCE: usize = 24;

/// The most cups of the forecast that one segment's moves can look at.
const CUPS_NEEDED: usize = 4 * SEGMENT_MOVES + PREFETCH_DISTANCE;

/// The cups that play is expected to meet, for one circle.
#[derive(Default)]
pub struct Forecast {
    walkers: Walkers,
    cups: Vec<Cup>,
    /// How many of `cups` play has passed.
    passed: usize,
}

impl Forecast {
    /// Makes so many moves.
    pub fn make_moves(&mut self, circle: &mut Circle, mut moves: usize) {
        while moves > 0 {
            if self.cups.len() - self.passed < CUPS_NEEDED {
                self.refill(circle);
            }
            self.walkers.start_segment_at(circle.current);
            self.passed += play_from(&self.cups[self.passed..], circle, moves.min(SEGMENT_MOVES));
            moves = moves.saturating_sub(SEGMENT_MOVES);
        }
    }

    fn refill(&mut self, circle: &Circle) {
        self.cups.drain(..self.passed);
        self.passed = 0;
        while self.cups.len() < 3 * CUPS_NEEDED
            && let Some(segment) = self.walkers.next_segment(&circle.links)
        {
            self.cups.extend_from_slice(segment);
        }
    }
}

/// Makes the moves, and tells how many cups of the forecast they passed.
#[inline(never)]
fn play_from(forecast: &[Cup], circle: &mut Circle, moves: usize) -> usize {
    let mut coming = forecast;
    for _ in 0..moves {
        if let Some(soon) = coming.get(PREFETCH_DISTANCE..PREFETCH_DISTANCE + 4) {
            soon.iter().for_each(|&cup| circle.links.prefetch(cup, 0));
        }
        if let Some(guess) = coming.first_chunk()
            && is_front(guess, circle)
        {
            circle.make_move(*guess);
            coming = &coming[4..];
        } else {
            let front = circle.front();
            circle.make_move(front);
            if let Some(guess) = coming.first_chunk::<4>() {
                let foreseen = guess.iter().filter(|cup| front[..4].contains(cup)).count();
                coming = &coming[foreseen..];
            }
        }
    }
    forecast.len() - coming.len()
}

/// Whether `guess` is the circle's front, found with no load waiting for another.
#[inline]
fn is_front(guess: &Front, circle: &Circle) -> bool {
    // With `==`, the compiler would swap each guess for its link, and bring back the waiting.
    let error = |i: usize| circle.links.after(guess[i]).difference(guess[i + 1]);
    circle.current.difference(guess[0]) | error(0) | error(1) | error(2) | error(3) == 0
}
