//! The rules: who wins a round, and who wins a sub-game.

use anyhow::Result;

use crate::budget::Budget;
use crate::deal::{Decks, Player};
use crate::repeat::RepeatWatch;
use crate::stalemate::is_stalemate;
use crate::table::{ROOM, Table, Tapes, blank_tapes};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    Combat,
    RecursiveCombat,
}

pub struct Referee<'a> {
    pub budget: Budget<'a>,
    /// What finished sub-games have left for later ones, to spare the allocator.
    spares: Vec<(Box<Tapes>, RepeatWatch)>,
}

impl<'a> Referee<'a> {
    pub fn new(budget: Budget<'a>) -> Self {
        Self { budget, spares: Vec::new() }
    }

    /// Plays one round. If a sub-game decides it, `on_sub_game` sees the decks before it starts.
    #[inline(always)]
    pub fn play_round(
        &mut self,
        table: &mut Table,
        rules: Rules,
        on_sub_game: impl FnOnce(&mut Self, Decks) -> Result<()>,
    ) -> Result<Player> {
        let cards @ [one, two] = table.draw();
        let winner = if rules == Rules::RecursiveCombat && table.covers(cards) {
            let decks = table.decks();
            let copies = [&decks[0][..one.into()], &decks[1][..two.into()]];
            on_sub_game(self, copies)?;
            self.sub_game_winner(copies)?
        } else if one > two {
            Player::One
        } else {
            Player::Two
        };
        table.collect(cards, winner);
        Ok(winner)
    }

    /// Each level of recursion has at least two cards fewer, which bounds the depth.
    #[inline(never)]
    fn sub_game_winner(&mut self, decks: Decks) -> Result<Player> {
        self.budget.spend(decks[0].len() + decks[1].len())?;
        if decks[0].iter().copied().max() > decks[1].iter().copied().max() {
            return Ok(Player::One);
        }
        let (mut tapes, mut watch) =
            self.spares.pop().unwrap_or_else(|| (blank_tapes(), RepeatWatch::default()));
        watch.reset();
        let winner = self.play_out(Table::new(&mut tapes, decks), &mut watch);
        self.spares.push((tapes, watch));
        winner
    }

    /// Player 1 wins by any repeat, however late it is noticed, so an occasional look is enough.
    #[inline(always)]
    fn play_out(&mut self, mut table: Table, watch: &mut RepeatWatch) -> Result<Player> {
        loop {
            for _ in 0..ROOM {
                self.play_round(&mut table, Rules::RecursiveCombat, |_, _| Ok(()))?;
                if let Some(winner) = table.winner() {
                    return Ok(winner);
                }
            }
            if is_stalemate(table.decks()) || watch.look(table.decks()).is_some() {
                return Ok(Player::One);
            }
            self.budget.spend(ROOM)?;
            table.make_room();
        }
    }
}
