//! Playing from a list of the cups that are likely to come next.
//!
//! Cups join the circle anywhere but leave only at the front. So a forecast never has cups in the
//! wrong order: it only lacks those that were set down after the scouts went by.

use crate::circle::{Circle, Cup};
use crate::scouts::Scouts;

/// The number of moves between landmarks.
const STRETCH: usize = 64;

/// The most cups that so many moves can pass.
const REACH: usize = 4 * STRETCH + 1;

#[derive(Default)]
pub struct Forecast {
    scouts: Scouts,
    cups: Vec<Cup>,
    /// How many of `cups` play has passed.
    passed: usize,
}

impl Forecast {
    pub fn play(&mut self, circle: &mut Circle, mut moves: usize) {
        while moves > 0 {
            if self.cups.len() - self.passed < REACH {
                self.top_up(circle);
            }
            self.scouts.add_landmark(circle.current());
            circle.keep_warm();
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
}

/// Makes the moves, and tells how many cups of the forecast they passed.
#[inline(never)]
fn play_from(forecast: &[Cup], circle: &mut Circle, moves: usize) -> usize {
    let mut coming = forecast;
    for _ in 0..moves {
        if let Some(guess) = coming.first_chunk()
            && circle.has_front(guess)
        {
            circle.make_move(*guess);
            coming = &coming[4..];
        } else {
            let front = circle.front();
            circle.make_move(front);
            let foreseen = coming.iter().take(4).filter(|cup| cup.is_among(&front[..4])).count();
            coming = &coming[foreseen..];
        }
    }
    forecast.len() - coming.len()
}
