//! The rules: who wins a round, and who wins a sub-game.

use anyhow::Result;
use fearless_simd::{Level, Simd, dispatch};

use crate::budget::Budget;
use crate::burst::{self, BURST};
use crate::deal::Player;
use crate::repeat::RepeatWatch;
use crate::stalemate::is_stalemate;
use crate::sub_game::SubGame;
use crate::table::{ROOM, Table, Tapes, blank_tapes};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    Combat,
    RecursiveCombat,
}

pub struct Referee<'a> {
    pub budget: Budget<'a>,
    level: Level,
    /// What finished sub-games have left for later ones, to spare the allocator.
    spare_tapes: Vec<Box<Tapes>>,
}

impl<'a> Referee<'a> {
    pub fn new(budget: Budget<'a>) -> Self {
        Self { budget, level: Level::new(), spare_tapes: Vec::new() }
    }

    /// Plays one round, and tells who won it.
    #[inline(always)]
    pub fn play_round(&mut self, table: &mut Table, rules: Rules) -> Result<Player> {
        let [one, two] = table.top_cards();
        let winner = if rules == Rules::RecursiveCombat
            && let Some(sub_game) = table.sub_game()
        {
            self.sub_game_winner(sub_game)?
        } else if one > two {
            Player::One
        } else {
            Player::Two
        };
        table.advance(1, usize::from(winner == Player::Two), [[one, two], [two, one]]);
        Ok(winner)
    }

    /// Each level of recursion has at least two cards fewer, which bounds the depth.
    #[inline(never)]
    fn sub_game_winner(&mut self, sub_game: SubGame) -> Result<Player> {
        dispatch!(self.level, simd => {
            let decks = sub_game.decks();
            self.budget.spend_on(decks)?;
            if sub_game.highest_card(simd, Player::One) > sub_game.highest_card(simd, Player::Two) {
                return Ok(Player::One);
            }
            let mut tapes = self.spare_tapes.pop().unwrap_or_else(blank_tapes);
            let winner = self.play_out(simd, Table::new(&mut tapes, decks));
            self.spare_tapes.push(tapes);
            winner
        })
    }

    /// Player 1 wins by any repeat, however late it is noticed, so a look after each burst will do.
    #[inline(always)]
    fn play_out(&mut self, simd: impl Simd, mut table: Table) -> Result<Player> {
        let mut watch = RepeatWatch::starting_at(32);
        loop {
            let (mut twos, mut rounds) = (0, 0);
            for _ in 0..ROOM / BURST {
                let burst = burst::play(simd, &mut table);
                twos |= u64::from(burst.twos) << rounds;
                rounds += burst.rounds;
                if burst.sub_game_due {
                    self.play_round(&mut table, Rules::RecursiveCombat)?;
                }
                if let Some(winner) = table.winner() {
                    return Ok(winner);
                }
                if watch.look(table.decks()).is_some() {
                    return Ok(Player::One);
                }
            }
            // The test for a stalemate is slow, so wait for its symptom.
            let won_in_turn = (twos ^ twos >> 1).trailing_ones() + 1 >= rounds;
            if won_in_turn {
                self.budget.spend_on(table.decks())?;
                if is_stalemate(table.decks()) {
                    return Ok(Player::One);
                }
            }
            self.budget.spend(ROOM / BURST)?;
            table.make_room();
        }
    }
}

#[cfg(test)]
mod tests {
    use common::Unobserved;

    use super::*;
    use crate::plain;

    #[test]
    fn every_instruction_set_finds_the_plain_solvers_winners() -> Result<()> {
        let mut random = fastrand::Rng::with_seed(22);
        for _ in 0..300 {
            let mut cards = Vec::from_iter(1..=random.u16(30..50));
            random.shuffle(&mut cards);
            let (one, two) = cards[..random.usize(16..28)].split_at(random.usize(1..16));
            let expected = plain::play([one.to_vec().into(), two.to_vec().into()], true);
            for level in [Level::new(), Level::baseline(), Level::fallback()] {
                let (mut observer, mut tapes) = (Unobserved, blank_tapes());
                let mut referee =
                    Referee { level, ..Referee::new(Budget::new(u64::MAX, &mut observer)) };
                let table = Table::new(&mut tapes, [one, two]);
                let winner = dispatch!(level, simd => referee.play_out(simd, table))?;
                assert_eq!(winner as usize, expected.winner, "from {:?}", expected.positions[0]);
            }
        }
        Ok(())
    }
}
