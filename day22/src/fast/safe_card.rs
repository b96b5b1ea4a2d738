//! The short cut: finding a card that player 1 can never lose. `lib.rs` explains the two kinds.

use super::premises::RULES_ALLOW_SHORT_CUT;
use crate::deal::{Card, Decks, LOWEST_CARD};

/// Whether player 1 holds a card that will win every round that it is ever in.
///
/// Such a player never runs out of cards, and so wins: by taking them all, or else by a repeat.
pub fn player_1_is_sure_to_win(decks: Decks) -> bool {
    RULES_ALLOW_SHORT_CUT && player_1_has_a_safe_card(decks)
}

/// A card is safe if it meets only lower cards, and is too high to be lost in a sub-game.
fn player_1_has_a_safe_card([one, two]: Decks) -> bool {
    let cards = one.len() + two.len();
    let ours = Highest::in_deck(one);
    let theirs = Highest::in_deck(two);

    let holds_the_highest = ours.of_all() > theirs.of_all();
    if holds_the_highest && is_too_high_for_sub_game(ours.of_all(), cards) {
        return true;
    }

    // With an odd number of cards, a card in a winning place meets only cards in losing places. If
    // it is above them all, it wins and goes back to a winning place. So does every higher card,
    // which is why none of them ever comes to a losing place.
    let beats_all_it_meets = cards % 2 == 1 && ours.winning > ours.losing.max(theirs.losing);
    beats_all_it_meets && is_too_high_for_sub_game(ours.winning, cards)
}

/// Whether a game of so many `cards` is too small for this card ever to start a sub-game.
fn is_too_high_for_sub_game(card: Card, cards: usize) -> bool {
    // Each deck would need its top card, and as many more as that card's value.
    let own_deck = 1 + usize::from(card);
    let other_deck = 1 + usize::from(LOWEST_CARD);
    own_deck + other_deck > cards
}

/// A deck's highest card in each kind of place, or 0 if it has no such place.
///
/// The bottom card is in a losing place, the one above it in a winning place, and so on by turns.
struct Highest {
    winning: Card,
    losing: Card,
}

impl Highest {
    fn in_deck(deck: &[Card]) -> Self {
        let (odd_top_card, pairs) = deck.as_rchunks();
        let mut highest = Self { winning: 0, losing: odd_top_card.first().copied().unwrap_or(0) };
        for &[winning, losing] in pairs {
            highest.winning = highest.winning.max(winning);
            highest.losing = highest.losing.max(losing);
        }
        highest
    }

    fn of_all(&self) -> Card {
        self.winning.max(self.losing)
    }
}

#[cfg(test)]
mod tests {
    /// No answer would show that the short cut had been left out. Only the time would.
    #[test]
    fn the_puzzles_rules_allow_the_short_cut() {
        assert!(super::player_1_is_sure_to_win([&[3], &[1, 2]]));
    }
}
