//! The rules of Combat and of Recursive Combat. Games and sub-games are all played by this code.
//!
//! Before you change any, take out the call of `player_1_has_a_safe_card`: it holds only for these.

use anyhow::Result;
use common::Observer;

use crate::budget::Budget;
use crate::deal::{Card, Decks, Player};
use crate::fast::{RepeatWatch, Table, player_1_has_a_safe_card};

/// Which game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    /// Part 1's game, in which the higher card always wins.
    Combat,
    /// Part 2's game, in which a sub-game may decide a round.
    RecursiveCombat,
}

/// Who wins a game in which the same decks come back.
pub const REPEAT_WINNER: Player = Player::One;

/// Who has won with these decks, if the game is over.
pub fn game_winner([one, two]: Decks) -> Option<Player> {
    if two.is_empty() {
        Some(Player::One)
    } else if one.is_empty() {
        Some(Player::Two)
    } else {
        None
    }
}

/// The decks for the sub-game that decides the next round, if there is one.
///
/// Each player takes as many cards from under their top card as its value, if both have enough.
pub fn sub_game(rules: Rules, [one, two]: Decks) -> Option<Decks> {
    let (Rules::RecursiveCombat, [top_one, one @ ..], [top_two, two @ ..]) = (rules, one, two)
    else {
        return None;
    };
    let (count_one, count_two) = (usize::from(*top_one), usize::from(*top_two));
    let both_have_enough = one.len() >= count_one && two.len() >= count_two;
    both_have_enough.then(|| [&one[..count_one], &two[..count_two]])
}

/// The bottom card counts once, the one above it twice, and so on.
pub fn score(deck: &[Card]) -> u64 {
    deck.iter().rev().zip(1..).map(|(&card, times)| u64::from(card) * times).sum()
}

/// Plays rounds, and the sub-games that they need.
pub struct Referee {
    pub rules: Rules,
    budget: Budget,
    /// The tables of finished sub-games, so that later ones need not allocate.
    spare_tables: Vec<Table>,
}

impl Referee {
    /// A referee who will allow `budget` steps of work.
    pub fn new(rules: Rules, budget: u64) -> Self {
        Self { rules, budget: Budget::new(budget), spare_tables: Vec::new() }
    }

    /// Plays one round, and tells who won it.
    #[inline(always)]
    pub fn play_round(&mut self, table: &mut Table, observer: &mut dyn Observer) -> Result<Player> {
        let [one, two] = table.top_cards();
        let winner = match sub_game(self.rules, table.decks()) {
            Some(decks) => self.sub_game_winner(decks, observer)?,
            None if one > two => Player::One,
            None => Player::Two,
        };
        let winnings = if winner == Player::One { [one, two] } else { [two, one] };
        table.replace_top_cards(winner, winnings);
        Ok(winner)
    }

    /// Plays a round of the top-level game, which pays for one at a time.
    pub fn pay_and_play(&mut self, table: &mut Table, observer: &mut dyn Observer) -> Result<()> {
        self.budget.spend(1, observer)?;
        self.play_round(table, observer).map(drop)
    }

    /// Each level of sub-games has at least two cards fewer, which bounds the depth.
    fn sub_game_winner(&mut self, decks: Decks, observer: &mut dyn Observer) -> Result<Player> {
        let mut table = self.spare_tables.pop().unwrap_or_else(|| Table::new([&[], &[]]));
        table.lay_out(decks);
        let winner = self.play_sub_game(&mut table, observer);
        self.spare_tables.push(table);
        winner
    }

    fn play_sub_game(&mut self, table: &mut Table, observer: &mut dyn Observer) -> Result<Player> {
        let rounds = 1.max(table.decks().iter().map(|deck| deck.len() as u64).sum());
        let mut watch = RepeatWatch::default();
        loop {
            self.budget.spend(rounds, observer)?;
            // This short cut looks at every card, so it is tried only once in so many rounds.
            if player_1_has_a_safe_card(table.decks()) {
                return Ok(Player::One);
            }
            for _ in 0..rounds {
                if let Some(winner) = game_winner(table.decks()) {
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
