//! Finding a card that player 1 can never lose. `lib.rs` explains the two kinds.

use crate::deal::{Card, Decks};

/// Whether player 1 holds a card that will win every round that it is ever in.
pub fn player_1_has_a_safe_card([one, two]: Decks) -> bool {
    let cards = one.len() + two.len();
    let ([winning, losing], [their_winning, their_losing]) = (highest(one), highest(two));
    let holds_the_highest = winning.max(losing) > their_winning.max(their_losing);

    // With an odd number of cards, a card in a winning place meets only cards in losing places. If
    // it is above them all, it wins and goes back to a winning place. So does every higher card,
    // which is why none of them ever comes to a losing place.
    let beats_all_it_meets = cards % 2 == 1 && winning > losing.max(their_losing);
    // A sub-game needs this many cards under it, and at least two in the other deck.
    let starts_no_sub_game = usize::from(winning) + 3 > cards;

    holds_the_highest || (beats_all_it_meets && starts_no_sub_game)
}

/// A deck's highest card in a winning place and in a losing one, or 0 if it has no such place.
fn highest(deck: &[Card]) -> [Card; 2] {
    let (odd_top_card, pairs) = deck.as_rchunks();
    let start = [0, odd_top_card.first().copied().unwrap_or(0)];
    pairs.iter().fold(start, |[winning, losing], &[w, l]| [winning.max(w), losing.max(l)])
}
