//! Whether the rules say what the short cut needs. They are asked as the crate compiles.
//!
//! If an edit to `rules.rs` breaks a premise, the short cut is left out and sub-games are played to
//! their end. The loops use `while`, since a `const fn` cannot use `for`.

use crate::deal::{Card, LOWEST_CARD, Player};
use crate::rules::{
    REPEAT_WINNER, game_winner, has_enough, round_winner, starts_sub_game, winnings,
};

/// The highest card, and the largest deck, that the rules are asked about. That covers the puzzle's
/// deals in full. Asking about all 65,535 cards would take the compiler far too long.
const ASKED_UP_TO: Card = 50;

/// Whether the short cut holds for the rules as they are written.
pub const RULES_ALLOW_SHORT_CUT: bool =
    repeat_goes_to_player_1() && sub_game_needs_both_players() && holds_for_every_pair();

const fn repeat_goes_to_player_1() -> bool {
    matches!(REPEAT_WINNER, Player::One)
}

const fn sub_game_needs_both_players() -> bool {
    !starts_sub_game(true, false) && !starts_sub_game(false, true) && !starts_sub_game(false, false)
}

/// Tries the other premises on each pair of different numbers.
const fn holds_for_every_pair() -> bool {
    let mut high = 1;
    while high <= ASKED_UP_TO {
        let mut low = 0;
        while low < high {
            if !holds_for_pair(high, low) {
                return false;
            }
            low += 1;
        }
        high += 1;
    }
    true
}

/// Takes two numbers as cards, as the sizes of decks, and as one of each.
const fn holds_for_pair(high: Card, low: Card) -> bool {
    let (many, few) = (high as usize, low as usize);
    let too_few_start_no_sub_game = !has_enough(high, few);
    let are_both_cards = low >= LOWEST_CARD;
    too_few_start_no_sub_game
        && holds_for_sizes(many, few)
        && (!are_both_cards || holds_for_cards(high, low))
}

const fn holds_for_cards(high: Card, low: Card) -> bool {
    higher_card_wins(high, low)
        && winners_card_goes_first([high, low])
        && winners_card_goes_first([low, high])
}

const fn holds_for_sizes(many: usize, few: usize) -> bool {
    only_an_empty_deck_loses([many, few])
        && only_an_empty_deck_loses([few, many])
        && only_an_empty_deck_loses([many, many])
}

const fn higher_card_wins(high: Card, low: Card) -> bool {
    matches!(round_winner([high, low]), Player::One)
        && matches!(round_winner([low, high]), Player::Two)
}

const fn winners_card_goes_first(drawn: [Card; 2]) -> bool {
    let [one, two] = drawn;
    matches!(winnings(Player::One, drawn), [first, second] if first == one && second == two)
        && matches!(winnings(Player::Two, drawn), [first, second] if first == two && second == one)
}

const fn only_an_empty_deck_loses(sizes: [usize; 2]) -> bool {
    let winner = game_winner(sizes);
    match sizes {
        [_, 0] => matches!(winner, Some(Player::One)),
        [0, _] => matches!(winner, Some(Player::Two)),
        _ => winner.is_none(),
    }
}
