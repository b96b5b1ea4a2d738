//! The working: each round of the top-level game.

use anyhow::Result;
use common::text::joined;
use common::{Observer, fact};

use crate::ending::Ending;
use crate::game::{Game, Round};
use crate::rules::Rules;

/// Plays a new game to its end, and tells how it goes.
pub fn game(game: &mut Game, rules: Rules, observer: &mut dyn Observer) -> Result<()> {
    let name = match rules {
        Rules::Combat => "Combat",
        Rules::RecursiveCombat => "Recursive Combat",
    };
    fact!(observer, "game: {name}")?;
    while let Some(played) = game.play_round(observer)? {
        round(played, observer)?;
    }
    ending(game.ending(observer)?, rules, observer)
}

fn round(round: Round, observer: &mut dyn Observer) -> Result<()> {
    let Round { number, before, sub_game, winner, .. } = round;
    fact!(observer, "round {number}: {before}")?;
    if let Some(decks) = sub_game {
        fact!(observer, "round {number} sub-game: {decks}")?;
        fact!(observer, "round {number} sub-game winner: {winner}")?;
    }
    Ok(())
}

fn ending(ending: Ending, rules: Rules, observer: &mut dyn Observer) -> Result<()> {
    let Ending { rounds, repeats, winner, deck } = ending;
    match repeats {
        Some(earlier) => fact!(observer, "end: round {} would repeat round {earlier}", rounds + 1)?,
        None => fact!(observer, "end: {winner} has all the cards")?,
    }
    let goes_on_forever = repeats.is_some() && rules == Rules::Combat;
    if !goes_on_forever {
        fact!(observer, "winner: {winner}: {}", joined(&deck, ","))?;
    }
    Ok(())
}
