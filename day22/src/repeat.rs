//! Brent's test for a repeated position, in constant memory.
//!
//! Save a position, and compare later ones with it. Save again after 1, 2, 4, 8... looks. Once the
//! saved position is inside the cycle and the wait is as long as the cycle, it comes round again.

use crate::deal::{Card, Decks};

#[derive(Default)]
pub struct RepeatWatch {
    saved: [Vec<Card>; 2],
    /// How many positions have been looked at.
    looks: u64,
    /// Which look `saved` is from: a power of two, or 0 before the first.
    saved_at: u64,
}

impl RepeatWatch {
    pub fn reset(&mut self) {
        (self.looks, self.saved_at) = (0, 0);
        self.saved[0].clear();
    }

    /// Looks at the next position. If it is the saved one, tells how many looks ago that was.
    #[inline]
    pub fn look(&mut self, decks: Decks) -> Option<u64> {
        self.looks += 1;
        // The top card alone nearly always differs, and is far quicker to compare.
        if decks[0].first() == self.saved[0].first() && decks == self.saved {
            return Some(self.looks - self.saved_at);
        }
        if self.looks.is_power_of_two() {
            self.saved_at = self.looks;
            for (saved, deck) in self.saved.iter_mut().zip(decks) {
                deck.clone_into(saved);
            }
        }
        None
    }

    /// How many of the first positions are by now known to be all different.
    pub fn cleared(&self) -> u64 {
        self.saved_at / 2
    }
}
