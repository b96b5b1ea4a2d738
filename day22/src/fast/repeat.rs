//! Brent's test for a repeated position, in constant memory.
//!
//! Save a position, and compare later ones with it. Save again each time the number of looks has
//! doubled. Once the saved position is in the cycle and the wait is long enough, it comes round.
//! That spares hashing and storing every position, which would be most of the work.

use crate::deal::{Card, Decks};

/// Most sub-games are over sooner than this, and so never pay for a copy.
const FIRST_SAVE: u64 = 64;

/// Watches one game for a position that comes back.
#[derive(Default)]
pub struct RepeatWatch {
    looks: u64,
    /// Which look `saved` is from, or 0 before the first save.
    saved_at: u64,
    saved: [Vec<Card>; 2],
}

impl RepeatWatch {
    /// Looks at the decks after a round. If they are the saved ones, tells how long ago that was.
    #[inline(always)]
    pub fn look(&mut self, decks: Decks) -> Option<u64> {
        self.looks += 1;
        if decks == self.saved {
            return Some(self.looks - self.saved_at);
        }
        if self.looks == FIRST_SAVE.max(2 * self.saved_at) {
            self.save(decks);
        }
        None
    }

    #[cold]
    fn save(&mut self, [one, two]: Decks) {
        self.saved_at = self.looks;
        one.clone_into(&mut self.saved[0]);
        two.clone_into(&mut self.saved[1]);
    }

    /// How many of the game's first positions are known to be all different.
    ///
    /// Call that number `n`. The save before the latest one was of position `n`, and the next `n`
    /// positions all differed from it. Had any of the first `n` positions been a repeat, position
    /// `n` would have been in a cycle of at most `n` rounds, and so would have come back.
    pub fn known_distinct(&self) -> u64 {
        if self.saved_at > FIRST_SAVE { self.saved_at / 2 } else { 0 }
    }
}
