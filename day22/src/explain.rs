//! The working: each round of the top-level game.
//!
//! The game itself runs on past a repeat before it notices. So the narrator replays it on a table
//! of its own, with the same referee, and keeps to the rounds that are known to count.

use anyhow::Result;
use common::text::joined;
use common::{Observer, fact};

use crate::budget::Budget;
use crate::deal::{Decks, Player};
use crate::game::Ending;
use crate::referee::{Referee, Rules};
use crate::table::Table;

pub struct Narrator<'a> {
    table: Table<'a>,
    rules: Rules,
    /// How many rounds have been told.
    told: u64,
}

impl<'a> Narrator<'a> {
    pub fn begin(table: Table<'a>, rules: Rules, observer: &mut dyn Observer) -> Result<Self> {
        match rules {
            Rules::Combat => fact!(observer, "game: Combat")?,
            Rules::RecursiveCombat => fact!(observer, "game: Recursive Combat")?,
        }
        Ok(Self { table, rules, told: 0 })
    }

    pub fn tell_until(&mut self, last_round: u64, budget: &mut Budget) -> Result<()> {
        let mut referee = Referee::new(budget.for_replay());
        for round in self.told + 1..=last_round {
            fact!(referee.budget.observer, "round {round}: {}", both(self.table.decks()))?;
            self.table.make_room();
            let sub_decks = self.rules.sub_game(&self.table).map(|sub_game| both(sub_game.decks()));
            let winner = referee.play_round(&mut self.table, self.rules)?;
            if let Some(decks) = sub_decks {
                fact!(referee.budget.observer, "round {round} sub-game: {decks}")?;
                fact!(referee.budget.observer, "round {round} sub-game winner: {winner}")?;
            }
            self.told = round;
        }
        Ok(())
    }

    pub fn finish(mut self, ending: &Ending, budget: &mut Budget) -> Result<()> {
        let &Ending { rounds, repeats, winner, .. } = ending;
        self.tell_until(rounds, budget)?;
        let observer = &mut budget.observer;
        match repeats {
            Some(earlier) => {
                fact!(observer, "end: round {} would repeat round {earlier}", rounds + 1)?
            }
            None => fact!(observer, "end: {winner} has all the cards")?,
        }
        if repeats.is_some() && self.rules == Rules::Combat {
            return Ok(());
        }
        fact!(observer, "winner: {winner}: {}", joined(&ending.deck, ","))
    }
}

/// Both decks on one line, in a form that can be pasted as an input.
fn both([one, two]: Decks) -> String {
    format!("{}: {} {}: {}", Player::One, joined(one, ","), Player::Two, joined(two, ","))
}
