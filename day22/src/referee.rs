//! The rules: who wins a round, and who wins a sub-game.

use anyhow::Result;
use fearless_simd::Level;

use crate::budget::Budget;
use crate::deal::Player;
use crate::repeat::RepeatWatch;
use crate::sprint::{self, Stop};
use crate::sub_game::SubGame;
use crate::table::{Table, Tapes, blank_tapes};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    Combat,
    RecursiveCombat,
}

impl Rules {
    /// The sub-game that decides the next round, if these rules call for one.
    #[inline(always)]
    pub fn sub_game<'t>(self, table: &'t Table) -> Option<SubGame<'t>> {
        if self == Self::RecursiveCombat { table.sub_game() } else { None }
    }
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
        let winner = if let Some(sub_game) = rules.sub_game(table) {
            self.sub_game_winner(sub_game)?
        } else if one > two {
            Player::One
        } else {
            Player::Two
        };
        table.advance(1, usize::from(winner == Player::Two), [[one, two], [two, one]]);
        Ok(winner)
    }

    /// Each level of recursion has at least two cards fewer, which bounds the depth. Vector code
    /// stays out of it, because its stack frames are huge in an unoptimised build.
    #[inline(never)]
    fn sub_game_winner(&mut self, sub_game: SubGame) -> Result<Player> {
        self.budget.spend_on(sub_game.decks())?;
        if sub_game.holder_of_highest_card(self.level) == Player::One {
            return Ok(Player::One);
        }
        let mut tapes = self.spare_tapes.pop().unwrap_or_else(blank_tapes);
        let winner = self.play_out(Table::new(&mut tapes, sub_game.decks()));
        self.spare_tapes.push(tapes);
        winner
    }

    #[inline]
    fn play_out(&mut self, mut table: Table) -> Result<Player> {
        // Most sub-games are over in fewer bursts than this.
        let mut watch = RepeatWatch::starting_at(64);
        loop {
            match sprint::play(self.level, &mut table, &mut watch, &mut self.budget)? {
                Stop::Won(winner) => return Ok(winner),
                Stop::SubGameDue => self.play_round(&mut table, Rules::RecursiveCombat)?,
            };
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
                let winner = referee.play_out(table)?;
                assert_eq!(winner as usize, expected.winner, "from {:?}", expected.positions[0]);
            }
        }
        Ok(())
    }
}
