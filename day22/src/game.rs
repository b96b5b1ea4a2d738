//! The top-level game, a round at a time.

use anyhow::Result;
use common::{Observer, Unobserved};

use crate::deal::{Card, Deal, Decks, Player};
use crate::ending::{Ending, Search};
use crate::fast::Table;
use crate::referee::Referee;
use crate::rules::{Rules, sub_game};

/// What happened in a round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    /// Its number, counting from 1.
    pub number: u64,
    /// The decks before it.
    pub before: Deal,
    /// Player 1's card and player 2's.
    pub drawn: [Card; 2],
    /// The decks that its sub-game began with, if it had one. They can start a [`Game`] too.
    pub sub_game: Option<Deal>,
    /// Who took both cards.
    pub winner: Player,
}

/// A game in progress.
pub struct Game {
    referee: Referee,
    table: Table,
    rounds_played: u64,
    /// The same game further on, which tells this one where to stop.
    ahead: Search,
}

impl Game {
    /// A game before its first round, which may take `budget` steps of work.
    pub fn new(deal: &Deal, rules: Rules, budget: u64) -> Self {
        // The search ahead plays each round first, and keeps the budget. This referee needs none.
        let referee = Referee::new(rules, u64::MAX);
        let ahead = Search::new(deal, rules, budget);
        Self { referee, table: Table::new(deal.decks()), rounds_played: 0, ahead }
    }

    /// The decks as they are now.
    pub fn decks(&self) -> Decks<'_> {
        self.table.decks()
    }

    /// Plays the next round, or gives `None` if a deck is empty or the decks have repeated.
    ///
    /// The observer hears of progress. Too much work is an [`OverBudget`](crate::OverBudget).
    pub fn play_round(&mut self, observer: &mut dyn Observer) -> Result<Option<Round>> {
        let number = self.rounds_played + 1;
        if !self.ahead.has_round(number, observer)? {
            return Ok(None);
        }
        let before = Deal::new(self.decks());
        let drawn = self.table.top_cards();
        let sub_game = sub_game(self.referee.rules(), self.decks()).map(Deal::new);
        let winner = self.referee.play_round(&mut self.table, &mut Unobserved)?;
        self.rounds_played = number;
        Ok(Some(Round { number, before, drawn, sub_game, winner }))
    }

    /// How the game ends, however many of its rounds have been played so far.
    pub fn ending(&mut self, observer: &mut dyn Observer) -> Result<Ending> {
        self.ahead.ending(observer)
    }
}
