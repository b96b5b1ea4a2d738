//! Cards, decks and players.

use std::fmt;

use common::text::joined;

/// A card's value, which is at least 1.
pub type Card = u16;

/// The lowest value that a card may have.
pub const LOWEST_CARD: Card = 1;

/// The most cards in a deal.
pub const MAX_CARDS: usize = 1000;

/// Player 1's deck and player 2's, top card first.
pub type Decks<'a> = [&'a [Card]; 2];

/// The decks at the start of a game or of a round. Neither is empty, and no card comes twice.
///
/// It displays on one line, in a form that can be parsed again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal([Vec<Card>; 2]);

impl Deal {
    pub(crate) fn new(decks: Decks) -> Self {
        Self(decks.map(<[Card]>::to_vec))
    }

    /// Both decks.
    pub fn decks(&self) -> Decks<'_> {
        [&self.0[0], &self.0[1]]
    }
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [one, two] = self.decks().map(|deck| joined(deck, ","));
        write!(f, "{}: {one} {}: {two}", Player::One, Player::Two)
    }
}

/// One of the two players. Cast to `usize`, it is the index of their deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// Player 1.
    One,
    /// Player 2.
    Two,
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Player {}", *self as u8 + 1)
    }
}
