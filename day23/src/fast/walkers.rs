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

/// A walker gives up after this many cups, and play follows the links for the rest. With a power of
/// two, all the trails would compete for the same few places in the cache.
const LONGEST: usize = 65 * STEPS;

/// The cups that a walker has met.
type Trail = [Cup; LONGEST + 1];

#[derive(Default)]
pub struct Walkers {
    /// Where the circle is cut: the first cup of each segment that has not been walked.
    pub cuts: VecDeque<Cup>,
    trails: Vec<Trail>,
}

impl Walkers {
    /// Adds the cups of the next segments to `cups`, if there is a segment for every walker.
    pub fn walk(&mut self, circle: &Links, cups: &mut Vec<Cup>) {
        let Self { cuts, trails } = self;
        if cuts.len() <= WALKERS {
            return;
        }
        trails.resize_with(WALKERS, || [Cup::NONE; _]);
        trails.iter_mut().zip(&*cuts).for_each(|(trail, &start)| trail[0] = start);
        let mut lengths = [LONGEST; WALKERS];
        for first in (0..LONGEST).step_by(STEPS) {
            (first..first + STEPS).for_each(|step| take_step(circle, trails, step));
            for (walker, trail) in trails.iter_mut().enumerate() {
                let (recent, end) = (&trail[first..first + STEPS], cuts[walker + 1]);
                // `contains` is not inlined in the dev build, which most people run.
                if recent.iter().fold(false, |is_there, &cup| is_there | (cup == end)) {
                    lengths[walker] = first + recent.iter().take_while(|&&cup| cup != end).count();
                    // Until the others arrive, it walks on the spot.
                    trail[first + STEPS] = Cup::NONE;
                }
            }
            if !lengths.contains(&LONGEST) {
                break;
            }
        }
        trails.iter().zip(lengths).for_each(|(trail, length)| cups.extend(&trail[..length]));
        cuts.drain(..WALKERS);
    }
}

/// Moves every walker on by one cup. No load here depends on another.
#[inline(never)]
fn take_step(circle: &Links, trails: &mut [Trail], step: usize) {
    for trail in &mut trails[..WALKERS] {
        trail[step + 1] = circle.after(trail[step]);
    }
}
