//! Playing a sub-game at full speed, until it is decided or needs a sub-game of its own.

use anyhow::Result;
use fearless_simd::{Level, Simd, dispatch};

use crate::budget::Budget;
use crate::burst::{self, BURST};
use crate::deal::Player;
use crate::repeat::RepeatWatch;
use crate::stalemate::is_stalemate;
use crate::table::{ROOM, Table};

pub enum Stop {
    Won(Player),
    SubGameDue,
}

#[inline(never)]
pub fn play(
    level: Level,
    table: &mut Table,
    watch: &mut RepeatWatch,
    budget: &mut Budget,
) -> Result<Stop> {
    dispatch!(level, simd => play_bursts(simd, table, watch, budget))
}

/// Player 1 wins by any repeat, however late it is noticed, so a look between bursts will do.
#[inline(always)]
fn play_bursts(
    simd: impl Simd,
    table: &mut Table,
    watch: &mut RepeatWatch,
    budget: &mut Budget,
) -> Result<Stop> {
    loop {
        budget.spend(ROOM / BURST)?;
        table.make_room();
        let (mut twos, mut rounds) = (0, 0);
        for _ in 0..ROOM / BURST {
            if let Some(winner) = table.winner() {
                return Ok(Stop::Won(winner));
            }
            if watch.look(table.decks()).is_some() {
                return Ok(Stop::Won(Player::One));
            }
            let burst = burst::play(simd, table);
            if burst.sub_game_due {
                return Ok(Stop::SubGameDue);
            }
            twos |= u64::from(burst.twos) << rounds;
            rounds += burst.rounds;
        }
        // The test for a stalemate is slow, so wait for its symptom.
        let won_in_turn = (twos ^ twos >> 1).trailing_ones() + 1 >= rounds;
        if won_in_turn {
            budget.spend_on(table.decks())?;
            if is_stalemate(table.decks()) {
                return Ok(Stop::Won(Player::One));
            }
        }
    }
}
