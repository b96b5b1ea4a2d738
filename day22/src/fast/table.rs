//! The two decks during a game, stored so that a round moves only the two cards that are won.
//!
//! Each deck lies along a tape. Both players draw in every round, so the decks start at the same
//! place, and creep along their tapes until they are moved back to the start:
//!
//! ```text
//! before   9 2 6 . .        after   . 2 6 9 5
//!          5 8 4 . .                . 8 4 . .
//! ```
//!
//! A deck is then always one slice, which is quick to compare and to copy.

use crate::deal::{Card, Decks, MAX_CARDS, Player};

/// The length of a tape: room for every card, and for as many rounds before it must be rewound.
const TAPE: usize = (2 * MAX_CARDS).next_power_of_two();

/// The last place at which a deck can start, and still have room for every card and a round's two.
const LAST_TOP: usize = TAPE - MAX_CARDS - 2;

/// Both players' decks.
pub struct Table {
    tapes: Box<[[Card; TAPE]; 2]>,
    /// Where both decks start on their tapes.
    top: usize,
    /// Where each deck ends: the place after its bottom card.
    ends: [usize; 2],
}

impl Table {
    /// A table with no cards on it.
    pub fn empty() -> Self {
        Self { tapes: Box::new([[0; TAPE]; 2]), top: 0, ends: [0; 2] }
    }

    /// A table with copies of these decks.
    pub fn new(decks: Decks) -> Self {
        let mut table = Self::empty();
        table.lay_out(decks);
        table
    }

    /// Puts copies of these decks in place of the table's own.
    #[inline(always)]
    pub fn lay_out(&mut self, [one, two]: Decks) {
        self.tapes[0][..one.len()].copy_from_slice(one);
        self.tapes[1][..two.len()].copy_from_slice(two);
        self.top = 0;
        self.ends = [one.len(), two.len()];
    }

    /// The decks as they are now.
    #[inline(always)]
    pub fn decks(&self) -> Decks<'_> {
        [&self.tapes[0][self.top..self.ends[0]], &self.tapes[1][self.top..self.ends[1]]]
    }

    /// How many cards each deck has.
    #[inline(always)]
    pub fn sizes(&self) -> [usize; 2] {
        let [one, two] = self.decks();
        [one.len(), two.len()]
    }

    /// Each deck's top card.
    #[inline(always)]
    pub fn top_cards(&self) -> [Card; 2] {
        debug_assert!(self.top < self.ends[0].min(self.ends[1]), "an empty deck must end the game");
        [self.tapes[0][self.top], self.tapes[1][self.top]]
    }

    /// Takes the top card off both decks, and puts `winnings` under the winner's.
    #[inline(always)]
    pub fn replace_top_cards(&mut self, winner: Player, winnings: [Card; 2]) {
        let tape = &mut self.tapes[winner as usize];
        let end = &mut self.ends[winner as usize];
        tape[*end..*end + 2].copy_from_slice(&winnings);
        *end += 2;
        self.top += 1;
        if self.top > LAST_TOP {
            self.rewind();
        }
    }

    /// Moves both decks back to the start of their tapes.
    #[inline(always)]
    fn rewind(&mut self) {
        for (tape, end) in self.tapes.iter_mut().zip(&mut self.ends) {
            tape.copy_within(self.top..*end, 0);
            *end -= self.top;
        }
        self.top = 0;
    }
}
