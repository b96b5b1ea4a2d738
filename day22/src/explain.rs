//! The working: each round of the top-level game.

use anyhow::Result;
use common::text::joined;
use common::{Observer, fact};

use crate::ending::Ending;
use crate::game::{Game, Round};
use crate::rules::Rules;

/// Plays a new game to its end, and tells how it goes.
pub fn game(game: &mut Game, rules: Rules, observer: &mut dyn Observer) -> Result<()> {
    let name = if rules == Rules::Combat { "Combat" } else { "Recursive Combat" };
    fact!(observer, "game: {name}")?;
    while let Some(Round { number, before, sub_game, winner, .. }) = game.play_round(observer)? {
        fact!(observer, "round {number}: {before}")?;
        if let Some(decks) = sub_game {
            fact!(observer, "round {number} sub-game: {decks}")?;
            fact!(observer, "round {number} sub-game winner: {winner}")?;
        }
    }
    let Ending { rounds, repeats, winner, deck } = game.ending(observer)?;
    match repeats {
        Some(earlier) => fact!(observer, "end: round {} would repeat round {earlier}", rounds + 1)?,
        None => fact!(observer, "end: {winner} has all the cards")?,
    }
    if repeats.is_some() && rules == Rules::Combat {
        return Ok(());
    }
    fact!(observer, "winner: {winner}: {}", joined(&deck, ","))
}
