//! Cards, decks and players.

use std::fmt;

/// A card's value, which is at least 1.
pub type Card = u16;

/// The most cards in a deal.
pub const MAX_CARDS: usize = 1000;

/// Both players' decks, top card first.
pub type Decks<'a> = [&'a [Card]; 2];

/// The decks at the start of a game. Neither is empty, and no card comes twice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal(pub(crate) [Vec<Card>; 2]);

impl Deal {
    /// Player 1's deck and player 2's, top card first.
    pub fn decks(&self) -> [&[Card]; 2] {
        [&self.0[0], &self.0[1]]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    One,
    Two,
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Player {}", *self as u8 + 1)
    }
}
