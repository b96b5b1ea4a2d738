//! Recognising a game that can never end.
//!
//! Call the player with the higher top card the leader. Suppose that the leader's deck reads
//! `H L ... H L`, the other reads `L H L ... H L`, and every `H` beats each `L` that it meets. The
//! leader wins and adds `H L`, which leaves the same shapes the other way round, and so on forever.
//!
//! Which cards meet? A player keeps their `h` high cards, and plays them in turn. The `l` low cards
//! pass through both decks, and also come in turn. So the `i`th high card meets the `j`th low one
//! exactly when `i` and `j` are equal modulo `gcd(h, l)`.

use std::iter;

use crate::deal::{Card, Decks};

/// Whether the players will win alternate rounds forever, with cards too high for any sub-game.
pub fn is_stalemate([one, two]: Decks) -> bool {
    let (leader, other) = if one.first() > two.first() { (one, two) } else { (two, one) };
    if let (leader @ [_, ..], []) = leader.as_chunks()
        && let Some((&odd_low, other)) = other.split_first()
        && let (other @ [_, ..], []) = other.as_chunks()
    {
        // The leader meets the odd low card first. The other meets it after the leader's own.
        let other_lows = |i: usize| other.get(i.wrapping_sub(1)).map_or(odd_low, |&[_, low]| low);
        let leader_lows = |i: usize| leader.get(i).map_or(odd_low, |&[_, low]| low);
        always_wins(leader, other.len() + 1, other_lows)
            && always_wins(other, leader.len() + 1, leader_lows)
    } else {
        false
    }
}

/// Whether each `H` of a player's `H L` pairs beats all that it will meet: first `count` low cards
/// that the opponent plays, then the player's own as they come round, and so on.
fn always_wins(pairs: &[[Card; 2]], count: usize, opposing_low: impl Fn(usize) -> Card) -> bool {
    let stride = gcd(pairs.len(), count);
    (0..stride).all(|class| {
        // A high card must also be too high to start a sub-game.
        let (mut least_high, mut to_beat) = (Card::MAX, 2 * pairs.len() as Card - 1);
        let in_class =
            |end| iter::successors(Some(class), |i| Some(i + stride)).take_while(move |&i| i < end);
        for [high, low] in in_class(pairs.len()).map(|i| pairs[i]) {
            (least_high, to_beat) = (least_high.min(high), to_beat.max(low));
        }
        least_high > in_class(count).map(&opposing_low).fold(to_beat, Card::max)
    })
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plain;

    #[test]
    fn a_stalemate_is_a_game_of_turns_forever_with_no_sub_game() {
        let mut random = fastrand::Rng::with_seed(22);
        let mut stalemates = 0;
        for _ in 0..4000 {
            // Nearly the right shape: lows and highs, whose ranges overlap a little.
            let (leader_size, size) = (2 * random.usize(1..5), 2 * random.usize(6..9) + 1);
            let least = if random.bool() { 1 } else { 20 };
            let mut cards = Vec::from_iter(least..least + size as Card);
            cards.sort_by_cached_key(|&card| card + random.u16(0..4));
            let (lows, highs) = cards.split_at_mut(size / 2 + 1);
            random.shuffle(lows);
            random.shuffle(highs);
            let mut dealt: Vec<_> =
                highs.iter().zip(&lows[1..]).flat_map(|(&h, &l)| [h, l]).collect();
            dealt.insert(leader_size, lows[0]);
            let (leader, other) = dealt.split_at(leader_size);

            let game = plain::play([leader.to_vec().into(), other.to_vec().into()], true);
            let in_turns = game.positions.iter().enumerate().all(|(round, [one, two])| {
                one.len() == leader_size + round % 2
                    && (usize::from(one[0]) >= one.len() || usize::from(two[0]) >= two.len())
            });
            if leader[0] > other[0] {
                let found = is_stalemate([leader, other]);
                assert_eq!(is_stalemate([other, leader]), found);
                // Only where a high card is low enough for a sub-game may one be missed.
                assert!(found == in_turns || (least == 1 && !found), "{leader:?} {other:?}");
                stalemates += usize::from(found);
            }
        }
        assert!((400..3600).contains(&stalemates), "{stalemates}");
    }
}
