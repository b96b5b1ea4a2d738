//! The two decks during a game, laid out so that a round needs no branch.
//!
//! Each deck is a tape. Both players draw every round, so the tapes share one read position.
//! The drawn cards are written after the end of both decks, and only the winner's end moves on.

use crate::deal::{Card, Decks, MAX_CARDS, Player};

/// The most rounds between calls of [`Table::make_room`].
pub const ROOM: usize = 32;

/// The length of a tape: enough for every card, and for many rounds before it is rewound.
const TAPE: usize = 2 * MAX_CARDS;

/// Room for two decks, reused from game to game.
pub type Tapes = [[Card; TAPE]; 2];

pub fn blank_tapes() -> Box<Tapes> {
    Box::new([[0; TAPE]; 2])
}

pub struct Table<'a> {
    tapes: &'a mut Tapes,
    top: usize,
    ends: [usize; 2],
}

impl<'a> Table<'a> {
    #[inline]
    pub fn new(tapes: &'a mut Tapes, decks: Decks) -> Self {
        for (tape, deck) in tapes.iter_mut().zip(decks) {
            tape[..deck.len()].copy_from_slice(deck);
        }
        Self { tapes, top: 0, ends: decks.map(<[Card]>::len) }
    }

    #[inline]
    pub fn decks(&self) -> Decks<'_> {
        [&self.tapes[0][self.top..self.ends[0]], &self.tapes[1][self.top..self.ends[1]]]
    }

    /// The player who has all the cards, if there is one.
    #[inline]
    pub fn winner(&self) -> Option<Player> {
        match self.ends {
            [end, _] if end == self.top => Some(Player::Two),
            [_, end] if end == self.top => Some(Player::One),
            _ => None,
        }
    }

    /// Takes the top card from each deck.
    #[inline]
    pub fn draw(&mut self) -> [Card; 2] {
        let cards = [self.tapes[0][self.top], self.tapes[1][self.top]];
        self.top += 1;
        cards
    }

    /// Whether each player has at least as many cards as the value that they drew.
    #[inline]
    pub fn covers(&self, [one, two]: [Card; 2]) -> bool {
        // One comparison, since either half alone would be a poorly predicted branch.
        (self.ends[0].wrapping_sub(one.into()) as isize)
            .min(self.ends[1].wrapping_sub(two.into()) as isize)
            >= self.top as isize
    }

    /// Puts the drawn cards under the winner's deck, the winner's own card first.
    #[inline]
    pub fn collect(&mut self, [one, two]: [Card; 2], winner: Player) {
        self.tapes[0][self.ends[0]..][..2].copy_from_slice(&[one, two]);
        self.tapes[1][self.ends[1]..][..2].copy_from_slice(&[two, one]);
        self.ends[0] += 2 * usize::from(winner == Player::One);
        self.ends[1] += 2 * usize::from(winner == Player::Two);
    }

    /// Rewinds the tapes if [`ROOM`] more rounds might run off their ends.
    #[inline]
    pub fn make_room(&mut self) {
        if self.top + ROOM + MAX_CARDS + 2 > TAPE {
            for (tape, end) in self.tapes.iter_mut().zip(&mut self.ends) {
                tape.copy_within(self.top..*end, 0);
                *end -= self.top;
            }
            self.top = 0;
        }
    }
}
