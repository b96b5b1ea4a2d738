//! Walking many segments of the circle at once, so that their cache misses overlap.
//!
//! A cup that has been current is at the back of the circle, and stays where it is until play comes
//! round to it. So a queue of such cups is in clockwise order, and cuts the circle into segments.
//! Each segment can be walked without knowing the others.

use std::array;
use std::collections::VecDeque;

use super::links::{Cup, Links};

/// About as many loads as a core can wait for at once.
const WALKERS: usize = 32;

/// The steps that a walker takes before it looks whether it has arrived. A branch on every step
/// would stall all the walkers each time it was mispredicted.
const STEPS: usize = 16;

/// The most segments that are being walked or are waiting to be played.
const SLOTS: usize = 64;

/// A walker gives up after this many cups. Play follows the links for the rest.
const LONGEST: usize = 2048;

/// Where a walker with no segment stands. The link of cup 0 leads to itself.
const IDLE: Cup = Cup::NONE;

pub struct Walkers {
    /// The first cup of each segment that no walker has taken.
    starts: VecDeque<Cup>,
    /// Segment number `n` is in slot `n % SLOTS`.
    slots: [Segment; SLOTS],
    /// How many segments walkers have taken.
    taken: usize,
    /// How many segments have been handed over.
    delivered: usize,
    tasks: [Option<Task>; WALKERS],
    /// The cups of each walker's latest steps. It stands on the last.
    recent: [[Cup; STEPS]; WALKERS],
}

#[derive(Default)]
struct Segment {
    cups: Vec<Cup>,
    is_complete: bool,
}

/// The segment that a walker is on.
#[derive(Clone, Copy)]
struct Task {
    slot: usize,
    /// The first cup of the following segment.
    end: Cup,
}

impl Default for Walkers {
    fn default() -> Self {
        Self {
            starts: VecDeque::new(),
            slots: array::from_fn(|_| Segment::default()),
            taken: 0,
            delivered: 0,
            tasks: [None; WALKERS],
            recent: [[IDLE; STEPS]; WALKERS],
        }
    }
}

impl Walkers {
    /// Cuts the circle at the current cup, just before its move.
    pub fn start_segment_at(&mut self, current: Cup) {
        self.starts.push_back(current);
    }

    /// The cups of the next segment, if both of its ends are known.
    pub fn next_segment(&mut self, links: &Links) -> Option<&[Cup]> {
        if self.delivered == self.taken && self.starts.len() < 2 {
            return None;
        }
        let slot = self.delivered % SLOTS;
        while !self.slots[slot].is_complete {
            for step in 0..STEPS {
                take_step(links, &mut self.recent, step);
            }
            for walker in 0..WALKERS {
                self.record_steps(walker);
            }
        }
        self.delivered += 1;
        self.slots[slot].is_complete = false;
        Some(&self.slots[slot].cups)
    }

    /// Adds a walker's latest cups to its segment, and gives it another if that one is complete.
    #[inline]
    fn record_steps(&mut self, walker: usize) {
        if let Some(Task { slot, end }) = self.tasks[walker] {
            let (segment, recent) = (&mut self.slots[slot], &self.recent[walker]);
            segment.cups.extend_from_slice(recent);
            if !recent.contains(&end) && segment.cups.len() < LONGEST {
                return;
            }
            let too_far = recent.iter().position(|&cup| cup == end).map_or(0, |at| STEPS - at);
            segment.cups.truncate(segment.cups.len() - too_far);
            segment.is_complete = true;
        }
        self.assign_segment(walker);
    }

    fn assign_segment(&mut self, walker: usize) {
        let position = &mut self.recent[walker][STEPS - 1];
        (*position, self.tasks[walker]) = (IDLE, None);
        if self.taken < self.delivered + SLOTS
            && let Some(&end) = self.starts.get(1)
            && let Some(start) = self.starts.pop_front()
        {
            let slot = self.taken % SLOTS;
            self.taken += 1;
            self.slots[slot].cups.clear();
            self.slots[slot].cups.push(start);
            (*position, self.tasks[walker]) = (start, Some(Task { slot, end }));
        }
    }
}

/// Moves every walker on by one cup. No load here depends on another.
#[inline(never)]
fn take_step(links: &Links, recent: &mut [[Cup; STEPS]; WALKERS], step: usize) {
    for cups in recent {
        cups[step] = links.after(cups[(step + STEPS - 1) % STEPS]);
    }
}
