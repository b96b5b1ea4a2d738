//! Playing rounds by the rules. The top-level game and every sub-game go through this code.

use anyhow::Result;
use common::Observer;

use crate::budget::Budget;
use crate::deal::{Decks, Player};
use crate::fast::{RepeatWatch, Table, player_1_is_sure_to_win};
use crate::rules::{REPEAT_WINNER, Rules, game_winner, round_winner, sub_game, winnings};

/// Plays rounds, and the sub-games that they need.
pub struct Referee {
    rules: Rules,
    budget: Budget,
    /// The tables of finished sub-games, so that later ones need not allocate.
    spare_tables: Vec<Table>,
}

impl Referee {
    /// A referee who will allow `budget` steps of work.
    pub fn new(rules: Rules, budget: u64) -> Self {
        Self { rules, budget: Budget::new(budget), spare_tables: Vec::new() }
    }

    /// Which game is played.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Plays one round, and tells who won it.
    #[inline(always)]
    pub fn play_round(&mut self, table: &mut Table, observer: &mut dyn Observer) -> Result<Player> {
        let drawn = table.top_cards();
        let winner = match sub_game(self.rules, table.decks()) {
            Some(decks) => self.sub_game_winner(decks, observer)?,
            None => round_winner(drawn),
        };
        table.replace_top_cards(winner, winnings(winner, drawn));
        Ok(winner)
    }

    /// Plays a round of the top-level game, and takes its one step from the budget.
    pub fn pay_and_play(&mut self, table: &mut Table, observer: &mut dyn Observer) -> Result<()> {
        self.budget.spend(1, observer)?;
        self.play_round(table, observer)?;
        Ok(())
    }

    /// Copies the decks to a table of their own, and plays a sub-game there.
    ///
    /// Each level of sub-games has at least two cards fewer, which bounds the depth.
    fn sub_game_winner(&mut self, decks: Decks, observer: &mut dyn Observer) -> Result<Player> {
        let mut table = self.spare_tables.pop().unwrap_or_else(Table::empty);
        table.lay_out(decks);
        let winner = self.play_sub_game(&mut table, observer);
        self.spare_tables.push(table);
        winner
    }

    /// Plays until the winner is known, in batches of as many rounds as there are cards.
    ///
    /// The short cut looks at every card. Trying it once a batch keeps its cost in step with play.
    fn play_sub_game(&mut self, table: &mut Table, observer: &mut dyn Observer) -> Result<Player> {
        let [one, two] = table.sizes();
        // Other rules might start a sub-game with no cards, and an empty batch would never end it.
        let batch = (one + two).max(1) as u64;
        let mut watch = RepeatWatch::default();
        loop {
            self.budget.spend(batch, observer)?;
            if player_1_is_sure_to_win(table.decks()) {
                return Ok(Player::One);
            }
            for _ in 0..batch {
                if let Some(winner) = game_winner(table.sizes()) {
                    return Ok(winner);
                }
                self.play_round(table, observer)?;
                if watch.look(table.decks()).is_some() {
                    return Ok(REPEAT_WINNER);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use common::Unobserved;

    use super::*;
    use crate::{Card, MAX_CARDS, OverBudget};

    /// Each level draws two new cards, so one player's first must be at least twice the depth, and
    /// the other's at least the depth. Both need that many cards under them.
    const DEEPEST: Card = (MAX_CARDS as Card - 2) / 3;

    #[test]
    fn the_deepest_recursion_does_not_overflow_the_stack() {
        // Each top card takes the rest of its deck along, and player 2 always has the highest card.
        let one = Vec::from_iter((DEEPEST + 1..=2 * DEEPEST).rev().chain(1000..=1000 + DEEPEST));
        let two = Vec::from_iter((1..=DEEPEST).rev().chain([Card::MAX]));
        let mut referee = Referee::new(Rules::RecursiveCombat, 1_000_000);
        let outcome = referee.play_round(&mut Table::new([&one, &two]), &mut Unobserved);
        assert!(outcome.unwrap_err().is::<OverBudget>());
        // Each level had a table to itself.
        assert_eq!(referee.spare_tables.len(), usize::from(DEEPEST));
    }
}
