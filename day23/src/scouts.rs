//! Walking many parts of the circle at once, so that their cache misses overlap.
//!
//! A cup that has been current is at the back of the circle, and stays where it is until play comes
//! round to it. So a queue of such cups is a row of landmarks in clockwise order, and each stretch
//! from one landmark to the next can be walked without knowing the others.

use std::array;
use std::collections::VecDeque;

use crate::circle::{Circle, Cup};

/// About as many loads as a core can wait for at once.
const SCOUTS: usize = 32;

/// The steps that each scout takes before anyone looks whether it has arrived. A branch on every
/// step would stall them all each time it was mispredicted.
const BURST: usize = 16;

/// The most stretches that are under way or waiting to be played.
const SLOTS: usize = 64;

/// A scout gives up after this many cups. Play follows the links for the rest.
const LONGEST: usize = 2048;

pub struct Scouts {
    /// The start of the first stretch that no scout has taken, and all later landmarks.
    landmarks: VecDeque<Cup>,
    /// Stretch number `n` is in slot `n % SLOTS`.
    slots: [Stretch; SLOTS],
    /// How many stretches scouts have taken.
    taken: usize,
    /// How many stretches have been handed over.
    delivered: usize,
    errands: [Option<Errand>; SCOUTS],
    /// Each scout's latest burst. It stands on the last cup: [`Cup::NONE`] if it is idle.
    trails: [[Cup; BURST]; SCOUTS],
}

#[derive(Default)]
struct Stretch {
    cups: Vec<Cup>,
    walked: bool,
}

#[derive(Clone, Copy)]
struct Errand {
    slot: usize,
    goal: Cup,
}

impl Default for Scouts {
    fn default() -> Self {
        Self {
            landmarks: VecDeque::new(),
            slots: array::from_fn(|_| Stretch::default()),
            taken: 0,
            delivered: 0,
            errands: [None; SCOUTS],
            trails: [[Cup::NONE; BURST]; SCOUTS],
        }
    }
}

impl Scouts {
    /// Adds the current cup as a landmark, just before its move.
    pub fn add_landmark(&mut self, cup: Cup) {
        self.landmarks.push_back(cup);
    }

    /// The cups from the next landmark up to the one after it, if there are two landmarks.
    pub fn next_stretch(&mut self, circle: &Circle) -> Option<&[Cup]> {
        if self.delivered == self.taken && self.landmarks.len() < 2 {
            return None;
        }
        let slot = self.delivered % SLOTS;
        while !self.slots[slot].walked {
            for step in 0..BURST {
                take_step(circle, &mut self.trails, step);
            }
            for scout in 0..SCOUTS {
                self.report(scout);
            }
        }
        self.delivered += 1;
        self.slots[slot].walked = false;
        Some(&self.slots[slot].cups)
    }

    /// Files the cups that a scout has passed, and sends it out again if it has arrived.
    #[inline]
    fn report(&mut self, scout: usize) {
        if let Some(Errand { slot, goal }) = self.errands[scout] {
            let (stretch, trail) = (&mut self.slots[slot], &self.trails[scout]);
            stretch.cups.extend_from_slice(trail);
            if !goal.is_among(trail) && stretch.cups.len() < LONGEST {
                return;
            }
            // The goal is in the trail at most once, and a sum finds it without a branch.
            let from_end = (1..=BURST as u32).rev().zip(trail);
            let overshoot: u32 = from_end.map(|(n, &cup)| n * u32::from(cup == goal)).sum();
            stretch.cups.truncate(stretch.cups.len().saturating_sub(overshoot as usize));
            stretch.walked = true;
        }
        self.send_out(scout);
    }

    fn send_out(&mut self, scout: usize) {
        let position = &mut self.trails[scout][BURST - 1];
        (*position, self.errands[scout]) = (Cup::NONE, None);
        if self.taken < self.delivered + SLOTS
            && let Some(&goal) = self.landmarks.get(1)
            && let Some(start) = self.landmarks.pop_front()
        {
            let slot = self.taken % SLOTS;
            self.taken += 1;
            self.slots[slot].cups.clear();
            self.slots[slot].cups.push(start);
            (*position, self.errands[scout]) = (start, Some(Errand { slot, goal }));
        }
    }
}

/// Moves every scout on by one cup. No load here depends on another.
#[inline(never)]
fn take_step(circle: &Circle, trails: &mut [[Cup; BURST]; SCOUTS], step: usize) {
    for trail in trails {
        trail[step] = circle.next(trail[(step + BURST - 1) % BURST]);
    }
}
