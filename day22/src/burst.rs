//! Playing up to eight rounds at once.
//!
//! Until a deck runs out or a sub-game is due, the next rounds pair off cards that are already in
//! place. So one vector comparison decides them all, and each player's winnings are those lanes
//! of the two vectors, packed together.

use fearless_simd::{mask16x8, prelude::*, u16x8};

use crate::deal::Card;
use crate::table::Table;

/// The most rounds in a burst.
pub const BURST: usize = 8;

/// What a burst played.
pub struct Burst {
    pub rounds: u32,
    /// A bit for each round that player 2 won, the first lowest.
    pub twos: u32,
    /// Whether it stopped because the next round needs a sub-game.
    pub sub_game_due: bool,
}

/// Plays rounds of Recursive Combat, stopping before a sub-game or a card won in this burst.
#[inline(always)]
pub fn play<S: Simd>(simd: S, table: &mut Table) -> Burst {
    let [one, two] = table.coming(BURST);
    let (one, two) = (u16x8::from_slice(simd, one), u16x8::from_slice(simd, two));
    let two_wins = two.simd_gt(one);

    // Player 2 gains 1 or -1 cards in each round. Add up the rounds before each one.
    let gain = !(two_wins.to_vector().cast_unsigned() << 1);
    let mut gained = gain.shift_elements_right::<1>(0);
    gained += gained.shift_elements_right::<1>(0);
    gained += gained.shift_elements_right::<2>(0);
    gained += gained.shift_elements_right::<4>(0);

    let [size_one, size_two] = table.sizes();
    let held_by_one = u16x8::splat(simd, size_one as u16) - gained;
    let held_by_two = u16x8::splat(simd, size_two as u16) + gained;
    let sub_games = (one.simd_lt(held_by_one) & two.simd_lt(held_by_two)).to_bitmask();
    let most = size_one.min(size_two).min(BURST) as u32;
    let rounds = (sub_games | 1 << most).trailing_zeros();
    let twos = two_wins.to_bitmask() as u32 & ((1 << rounds) - 1);

    let winnings = [pairs(one, two, !two_wins), pairs(two, one, two_wins)];
    table.advance(rounds as usize, twos.count_ones() as usize, winnings);
    Burst { rounds, twos, sub_game_due: rounds < most }
}

/// The two cards of each round that a player won, their own first.
#[inline(always)]
fn pairs<S: Simd>(own: u16x8<S>, other: u16x8<S>, won: mask16x8<S>) -> [Card; 2 * BURST] {
    let (first, second) = own.compress(won).interleave(other.compress(won));
    first.combine(second).into()
}
