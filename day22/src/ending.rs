//! Finding how the top-level game ends.
//!
//! A list of all earlier positions could outgrow memory, so a [`RepeatWatch`] keeps only one, and
//! notices a repeat some rounds late. That is enough for a sub-game. Here the final deck is scored,
//! so the very first repeat must be found.

use anyhow::Result;
use common::Observer;

use crate::deal::{Card, Deal, Player};
use crate::fast::{RepeatWatch, Table};
use crate::referee::Referee;
use crate::rules::{REPEAT_WINNER, Rules, game_winner};

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    /// How many rounds were played.
    pub rounds: u64,
    /// The round whose decks came back, if that is what ended the game.
    pub repeats: Option<u64>,
    /// Who won. A repeat has a winner, though Combat has no such rule and would go on forever.
    pub winner: Player,
    /// The winner's deck, top card first.
    pub deck: Vec<Card>,
}

/// A game that is played only to find its [`Ending`], and may run on past it.
pub struct Search {
    deal: Deal,
    referee: Referee,
    table: Table,
    watch: RepeatWatch,
    /// How many rounds have been played on the table.
    rounds: u64,
    /// How the game ends, once that is known.
    ending: Option<Ending>,
}

impl Search {
    /// A search that may take `budget` steps of work.
    pub fn new(deal: &Deal, rules: Rules, budget: u64) -> Self {
        Self {
            deal: deal.clone(),
            referee: Referee::new(rules, budget),
            table: Table::new(deal.decks()),
            watch: RepeatWatch::default(),
            rounds: 0,
            ending: None,
        }
    }

    /// Whether the game has a round with this number. It plays only as far as it must to know.
    pub fn has_round(&mut self, round: u64, observer: &mut dyn Observer) -> Result<bool> {
        while self.ending.is_none() && self.watch.known_distinct() < round {
            self.play_on(observer)?;
        }
        Ok(self.ending.as_ref().is_none_or(|ending| round <= ending.rounds))
    }

    /// Plays until it is known how the game ends.
    pub fn ending(&mut self, observer: &mut dyn Observer) -> Result<Ending> {
        self.has_round(u64::MAX, observer)?;
        Ok(self.ending.clone().expect("no game has that many rounds"))
    }

    /// Plays one more round, and notes the ending if a deck is empty or a position has come back.
    #[inline(always)]
    fn play_on(&mut self, observer: &mut dyn Observer) -> Result<()> {
        if let Some(winner) = game_winner(self.table.sizes()) {
            self.end(winner, None);
            return Ok(());
        }
        self.referee.pay_and_play(&mut self.table, observer)?;
        self.rounds += 1;
        if let Some(period) = self.watch.look(self.table.decks()) {
            let earlier_round = self.go_back_to_first_repeat(period, observer)?;
            self.end(REPEAT_WINNER, Some(earlier_round));
        }
        Ok(())
    }

    /// Notes that the game ends with the table as it is now.
    fn end(&mut self, winner: Player, repeats: Option<u64>) {
        let deck = self.table.decks()[winner as usize].to_vec();
        self.ending = Some(Ending { rounds: self.rounds, repeats, winner, deck });
    }

    /// Puts the first repeated position on the table, and gives the earlier round that had it.
    ///
    /// Positions come back every `period` rounds, so two replays that far apart first agree there.
    fn go_back_to_first_repeat(&mut self, period: u64, observer: &mut dyn Observer) -> Result<u64> {
        let mut behind = Table::new(self.deal.decks());
        let mut ahead = Table::new(self.deal.decks());
        for _ in 0..period {
            self.referee.pay_and_play(&mut ahead, observer)?;
        }
        let mut rounds_behind = 0;
        while behind.decks() != ahead.decks() {
            self.referee.pay_and_play(&mut behind, observer)?;
            self.referee.pay_and_play(&mut ahead, observer)?;
            rounds_behind += 1;
        }
        self.table = ahead;
        self.rounds = rounds_behind + period;
        Ok(rounds_behind + 1)
    }
}
