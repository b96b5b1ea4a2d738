//! The working: every move of a small circle, or checkpoints of a large one.

use std::iter;

use anyhow::Result;
use common::text::joined;
use common::{Observer, fact};

use crate::circle::Move;
use crate::game::Game;
use crate::listing::Listing;

/// The largest circle that the working shows whole.
const SMALL: u32 = 30;

/// Plays a new game of so many `cups` and `moves`, and tells how it goes.
///
/// The moves go through the `listing`, so that its lines come in their place among these.
pub fn game(
    game: &mut Game,
    cups: u32,
    moves: u64,
    listing: Listing,
    observer: &mut dyn Observer,
) -> Result<()> {
    fact!(observer, "game: cups {cups}, moves {moves}")?;
    if cups <= SMALL {
        every_move(game, moves, listing, observer)
    } else {
        checkpoints(game, moves, listing, observer)
    }
}

fn every_move(
    game: &mut Game,
    moves: u64,
    mut listing: Listing,
    observer: &mut dyn Observer,
) -> Result<()> {
    for number in 1..=moves {
        fact!(observer, "move {number} cups: {}", joined(game.cups(), " "))?;
        let Move { lifted, destination, .. } = listing.make_move(game, moves, observer)?;
        fact!(observer, "move {number} lifted: {}", joined(lifted, " "))?;
        fact!(observer, "move {number} destination: {destination}")?;
    }
    fact!(observer, "end cups: {}", joined(game.cups(), " "))
}

/// Shows a little of the circle after move 1, 10, 100 and so on, and after the last.
fn checkpoints(
    game: &mut Game,
    moves: u64,
    mut listing: Listing,
    observer: &mut dyn Observer,
) -> Result<()> {
    let powers_of_ten = iter::successors(Some(1_u64), |number| number.checked_mul(10));
    let before_the_last = powers_of_ten.take_while(|&number| number < moves);
    for number in before_the_last.chain([moves]) {
        listing.play_to(game, number, observer)?;
        let pair = joined(game.after_cup_1().take(2), " ");
        fact!(observer, "after move {number} current: {}", game.current())?;
        fact!(observer, "after move {number} next to cup 1: {pair}")?;
    }
    Ok(())
}
