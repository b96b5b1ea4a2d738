//! Recognising a game that can never end.

use crate::deal::{Card, Decks};

/// Whether the players will win alternate rounds forever, with no sub-game.
///
/// Call the player with the higher top card the leader. It is a stalemate if:
///
/// - the leader's deck reads `H L ... H L` and the other `L H ... L H L`, where every `H` is above
///   every `L`. The leader wins and adds `H L`, which gives the same shapes the other way round.
/// - each player's `H` cards, which never change hands, are too high to start a sub-game. Neither
///   deck ever grows by more than a card, so it is enough that each is above its deck's size.
#[inline]
pub fn is_stalemate([one, two]: Decks) -> bool {
    let (leader, other) = if one.first() > two.first() { (one, two) } else { (two, one) };
    let Some((&first_low, other_pairs)) = other.split_first() else { return false };
    let ((leader_pairs, []), (other_pairs, [])) = (leader.as_chunks(), other_pairs.as_chunks())
    else {
        return false;
    };
    let (leader_high, leader_low) = extremes(leader_pairs);
    let (other_high, other_low) = extremes(other_pairs);
    !other_pairs.is_empty()
        && leader_high.min(other_high) > leader_low.max(other_low).max(first_low)
        && usize::from(leader_high) > leader.len()
        && usize::from(other_high) > other.len()
}

/// The least `H` and the greatest `L` among pairs `H L`.
#[inline]
fn extremes(pairs: &[[Card; 2]]) -> (Card, Card) {
    pairs.iter().fold((Card::MAX, 0), |(high, low), pair| (high.min(pair[0]), low.max(pair[1])))
}
