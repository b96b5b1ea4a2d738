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

/// How many links are looked at to tell whether the circle has mixed.
const SAMPLE: usize = 256;

/// Until the circle mixes, play sweeps up through the labels. So the link that is this many labels
/// above the current cup is fetched early.
const SWEEP: u32 = 1 << 14;

/// The circle is cut for the walkers once in this many moves.
const SEGMENT_MOVES: usize = 64;

/// Links are fetched this many cups ahead of play, so that they are there when it comes.
const PREFETCH_DISTANCE: usize = 24;

/// The rule for a move. It takes the circle and its front, and gives the destination.
pub trait MakeMove<const N: usize>: Fn(&mut Links, [Cup; N]) -> Cup + Copy {}

impl<const N: usize, F: Fn(&mut Links, [Cup; N]) -> Cup + Copy> MakeMove<N> for F {}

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
        make_move: impl MakeMove<N>,
    ) {
        // Plain moves are quicker until the circle mixes, and then it stays mixed.
        if !self.walkers.have_started() && !is_large_and_mixed(circle) {
            play_plainly(circle, moves, make_move);
            return;
        }
        // The most cups of the forecast that one segment's moves can look at.
        let needed = (N - 1) * SEGMENT_MOVES + PREFETCH_DISTANCE;
        while moves > 0 {
            if self.coming().len() < needed {
                self.look_further(circle);
            }
            self.walkers.cut_at(circle.current);
            let segment_moves = moves.min(SEGMENT_MOVES);
            self.passed += play_from(self.coming(), circle, segment_moves, make_move);
            moves -= segment_moves;
        }
    }

    /// The cups that play has not yet passed.
    fn coming(&self) -> &[Cup] {
        &self.cups[self.passed..]
    }

    /// Drops the cups that play has passed, and has the walkers find more.
    fn look_further(&mut self, circle: &Links) {
        self.cups.drain(..self.passed);
        self.passed = 0;
        self.walkers.walk(circle, &mut self.cups);
    }
}

/// Whether the circle is large, and most of the coming links lead far away in memory.
fn is_large_and_mixed(circle: &Links) -> bool {
    if circle.highest.label() < LARGE {
        return false;
    }
    let labels = circle.clockwise(circle.current);
    let links = labels.clone().zip(labels.skip(1)).take(SAMPLE);
    let far_links = links.filter(|(from, to)| from.abs_diff(*to) > FAR);
    far_links.count() > SAMPLE / 2
}

/// Makes the moves by following the links, with no forecast.
#[inline(always)]
fn play_plainly<const N: usize>(circle: &mut Links, moves: usize, make_move: impl MakeMove<N>) {
    for _ in 0..moves {
        make_move(circle, circle.front());
        circle.prefetch(circle.current, SWEEP);
    }
}

/// Makes the moves, and tells how many cups of the forecast they passed.
#[inline(never)]
fn play_from<const N: usize>(
    forecast: &[Cup],
    circle: &mut Links,
    moves: usize,
    make_move: impl MakeMove<N>,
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
            coming = &coming[count_passed(coming, front)..];
        }
    }
    forecast.len() - coming.len()
}

/// How many of the `coming` cups a move has used up, when its real `front` had others among them.
#[inline(always)]
fn count_passed<const N: usize>(coming: &[Cup], front: [Cup; N]) -> usize {
    let Some(guess) = coming.get(..N - 1) else { return 0 };
    let was_used = |cup: Cup| (0..N - 1).any(|place| front[place] == cup);
    guess.iter().filter(|&&cup| was_used(cup)).count()
}

/// Whether `guess` is the circle's front. Every link to check is known, so all load at once.
#[inline]
fn is_front<const N: usize>(guess: &[Cup; N], circle: &Links) -> bool {
    // After an `==`, the compiler may use the loaded link in place of the equal guess. Each load
    // would then wait for the one before, just as it does with no forecast.
    let mut differences = circle.current.difference(guess[0]);
    for place in 1..N {
        differences |= circle.after(guess[place - 1]).difference(guess[place]);
    }
    differences == 0
}
