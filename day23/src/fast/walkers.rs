//! Walking many segments of the circle at once, so that their cache misses overlap.
//!
//! A cup that has been current is at the back of the circle, and stays where it is until play comes
//! round to it. So a queue of such cups is in clockwise order, and cuts the circle into segments.
//! Each segment can be walked without knowing the others.

use std::collections::VecDeque;

use super::links::{Cup, Links};

/// About as many loads as a core can wait for at once.
const WALKERS: usize = 32;

/// The steps that a walker takes before it looks whether it has arrived. A branch on every step
/// would stall all the walkers each time it was mispredicted.
const STEPS: usize = 16;

/// A walker gives up after this many cups, and play follows the links for the rest of its segment.
///
/// With 64 in place of 65, the trails would lie about a power of two apart in memory, and would all
/// compete for the same few places in the cache.
const LONGEST: usize = 65 * STEPS;

/// The cups that a walker has met.
type Trail = [Cup; LONGEST + 1];

/// The segments that are still to be walked, and the memory to walk them in.
#[derive(Default)]
pub struct Walkers {
    /// Where the circle is cut: the first cup of each segment that has not been walked.
    cuts: VecDeque<Cup>,
    trails: Vec<Trail>,
}

impl Walkers {
    /// Starts a new segment at this cup, which is clockwise of every earlier cut.
    pub fn cut_at(&mut self, cup: Cup) {
        self.cuts.push_back(cup);
    }

    /// Whether the circle has been cut at all.
    pub fn have_started(&self) -> bool {
        !self.cuts.is_empty()
    }

    /// Adds the cups of the next segments to `cups`, if there is a segment for every walker.
    pub fn walk(&mut self, circle: &Links, cups: &mut Vec<Cup>) {
        // The last walker needs one more cut, to end at.
        if self.cuts.len() <= WALKERS {
            return;
        }
        self.trails.resize_with(WALKERS, || [Cup::NONE; _]);
        for (trail, &start) in self.trails.iter_mut().zip(&self.cuts) {
            trail[0] = start;
        }
        let lengths = self.walk_to_next_cuts(circle);
        for (trail, length) in self.trails.iter().zip(lengths) {
            cups.extend(&trail[..length]);
        }
        self.cuts.drain(..WALKERS);
    }

    /// Walks until every walker has arrived or given up, and tells how long each one's trail is.
    fn walk_to_next_cuts(&mut self, circle: &Links) -> [usize; WALKERS] {
        let mut lengths = [LONGEST; WALKERS];
        for walked in (0..LONGEST).step_by(STEPS) {
            for step in walked..walked + STEPS {
                take_step(circle, &mut self.trails, step);
            }
            for (walker, trail) in self.trails.iter_mut().enumerate() {
                let next_cut = self.cuts[walker + 1];
                if let Some(place) = find(next_cut, &trail[walked..walked + STEPS]) {
                    lengths[walker] = walked + place;
                    // Until the others arrive, it walks on the spot.
                    trail[walked + STEPS] = Cup::NONE;
                }
            }
            let all_have_arrived = !lengths.contains(&LONGEST);
            if all_have_arrived {
                break;
            }
        }
        lengths
    }
}

/// Where `wanted` is among `cups`. It is seldom there, so a loop with no branch asks that first.
#[inline(always)]
fn find(wanted: Cup, cups: &[Cup]) -> Option<usize> {
    // `contains` would do, but is not inlined in the dev build, which most people run.
    let is_there = cups.iter().fold(false, |is_there, &cup| is_there | (cup == wanted));
    if is_there { cups.iter().position(|&cup| cup == wanted) } else { None }
}

/// Moves every walker on by one cup. No load here depends on another.
#[inline(never)]
fn take_step(circle: &Links, trails: &mut [Trail], step: usize) {
    for trail in &mut trails[..WALKERS] {
        trail[step + 1] = circle.after(trail[step]);
    }
}
