//! Brent's test for a repeated position, in constant memory.
//!
//! Save a position, and compare later ones with it. Save again each time the number of looks has
//! doubled. Once the saved position is in the cycle and the wait is long enough, it comes round.

use crate::deal::{Card, Decks};

#[derive(Default)]
pub struct RepeatWatch {
    saved: [Vec<Card>; 2],
    saved_outline: u64,
    /// Which look `saved` is from, or 0 before the first save.
    saved_at: u64,
    next_save: u64,
    looks: u64,
}

impl RepeatWatch {
    /// A watch that saves nothing until this look, so that a short game never pays for a copy.
    pub fn starting_at(look: u64) -> Self {
        Self { next_save: look, ..Self::default() }
    }

    /// Looks at the next position. If it is the saved one, tells how many looks ago that was.
    #[inline(always)]
    pub fn look(&mut self, decks: Decks) -> Option<u64> {
        self.looks += 1;
        if outline(decks) == self.saved_outline && self.is_saved(decks[0], decks[1]) {
            return Some(self.looks - self.saved_at);
        }
        if self.looks >= self.next_save {
            self.save(decks[0], decks[1]);
        }
        None
    }

    // These two take the decks apart, which keeps them in registers on the way to the test above.

    #[cold]
    fn is_saved(&self, one: &[Card], two: &[Card]) -> bool {
        [one, two] == self.saved
    }

    #[cold]
    fn save(&mut self, one: &[Card], two: &[Card]) {
        (self.saved_at, self.saved_outline) = (self.looks, outline([one, two]));
        self.next_save = 2 * self.looks;
        one.clone_into(&mut self.saved[0]);
        two.clone_into(&mut self.saved[1]);
    }

    /// How many of the first positions are known to be all different, if it started at the first.
    pub fn cleared(&self) -> u64 {
        self.saved_at / 2
    }
}

/// The top cards and a deck's size, which tell nearly all positions apart at a glance.
#[inline(always)]
fn outline([one, two]: Decks) -> u64 {
    (one.len() as u64) << 32 | u64::from(one[0]) << 16 | u64::from(two[0])
}
