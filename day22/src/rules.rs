//! The rules of Combat and of Recursive Combat, one to a function. `referee.rs` plays by them.
//!
//! Those that the short cut relies on are `const`, so that it can check them as the crate compiles.

use crate::deal::{Card, Decks, Player};

/// Which game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    /// Part 1's game, in which the higher card always wins.
    Combat,
    /// Part 2's game, in which a sub-game may decide a round.
    RecursiveCombat,
}

/// Who wins a round that has no sub-game, given the card that each player drew.
pub const fn round_winner([one, two]: [Card; 2]) -> Player {
    if one > two { Player::One } else { Player::Two }
}

/// The two drawn cards, in the order that they go under the winner's deck: the winner's own first.
pub const fn winnings(winner: Player, [one, two]: [Card; 2]) -> [Card; 2] {
    match winner {
        Player::One => [one, two],
        Player::Two => [two, one],
    }
}

/// Who has won the game, if it is over, given how many cards each player holds.
pub const fn game_winner([one, two]: [usize; 2]) -> Option<Player> {
    if two == 0 {
        Some(Player::One)
    } else if one == 0 {
        Some(Player::Two)
    } else {
        None
    }
}

/// Who wins a game in which the same decks come back.
pub const REPEAT_WINNER: Player = Player::One;

/// Whether a player who has drawn this card has enough cards left for a sub-game.
pub const fn has_enough(drawn: Card, cards_left: usize) -> bool {
    cards_left >= drawn as usize
}

/// Whether a sub-game decides a round of Recursive Combat.
pub const fn starts_sub_game(one_has_enough: bool, two_has_enough: bool) -> bool {
    one_has_enough && two_has_enough
}

/// The decks for the sub-game that decides the next round, if there is one.
///
/// Each player takes as many cards from under their top card as its value.
pub fn sub_game(rules: Rules, [one, two]: Decks) -> Option<Decks> {
    if rules == Rules::Combat {
        return None;
    }
    let (&drawn_one, left_one) = one.split_first()?;
    let (&drawn_two, left_two) = two.split_first()?;
    let one_has_enough = has_enough(drawn_one, left_one.len());
    let two_has_enough = has_enough(drawn_two, left_two.len());
    if !starts_sub_game(one_has_enough, two_has_enough) {
        return None;
    }
    Some([&left_one[..usize::from(drawn_one)], &left_two[..usize::from(drawn_two)]])
}

/// The bottom card counts once, the one above it twice, and so on.
pub fn score(deck: &[Card]) -> u64 {
    deck.iter().rev().zip(1..).map(|(&card, times)| u64::from(card) * times).sum()
}
