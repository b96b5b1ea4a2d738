//! Finding a card that player 1 can never lose. `lib.rs` explains the two kinds.

use crate::deal::{Card, Decks};

/// Whether player 1 holds a card that will win every round that it is ever in.
pub fn player_1_has_a_safe_card([one, two]: Decks) -> bool {
    let cards = one.len() + two.len();
    let (one, two) = (Highest::of(one), Highest::of(two));
    let holds_the_highest = one.winning.max(one.losing) > two.winning.max(two.losing);

    // With an odd number of cards, a card in a winning place meets only cards in losing places. If
    // it is above them all, it wins and goes back to a winning place. So does every higher card,
    // which is why none of them ever comes to a losing place.
    let beats_all_it_meets = cards % 2 == 1 && one.winning > one.losing.max(two.losing);
    // A sub-game needs this many cards under it, and at least two in the other deck.
    let starts_no_sub_game = usize::from(one.winning) + 3 > cards;

    holds_the_highest || (beats_all_it_meets && starts_no_sub_game)
}

/// A deck's highest card in each kind of place, or 0 if it has no such place.
struct Highest {
    winning: Card,
    losing: Card,
}

impl Highest {
    fn of(deck: &[Card]) -> Self {
        let (odd_top_card, pairs) = deck.as_rchunks();
        let mut highest = Self { winning: 0, losing: odd_top_card.first().copied().unwrap_or(0) };
        for &[winning, losing] in pairs {
            highest.winning = highest.winning.max(winning);
            highest.losing = highest.losing.max(losing);
        }
        highest
    }
}
