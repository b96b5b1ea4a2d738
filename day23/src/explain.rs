//! The working: every move of a small circle, or checkpoints of a large one.

use std::iter;

use anyhow::Result;
use common::fact;
use common::text::joined;

use crate::circle::Move;
use crate::game::Game;
use crate::listing::Listing;

/// The largest circle that the working shows whole.
const SMALL: u32 = 30;

/// Plays a new game of so many `cups` and `moves`, and tells how it goes, in among any listing.
pub fn game(game: &mut Game, cups: u32, moves: u64, mut listing: Listing) -> Result<()> {
    fact!(listing.observer, "game: cups {cups}, moves {moves}")?;
    if cups <= SMALL {
        for number in 1..=moves {
            fact!(listing.observer, "move {number} cups: {}", joined(game.cups(), " "))?;
            let Move { lifted, destination, .. } = listing.make_move(game, moves)?;
            fact!(listing.observer, "move {number} lifted: {}", joined(lifted, " "))?;
            fact!(listing.observer, "move {number} destination: {destination}")?;
        }
        return fact!(listing.observer, "end cups: {}", joined(game.cups(), " "));
    }
    let powers_of_ten = iter::successors(Some(1_u64), |number| number.checked_mul(10));
    for number in powers_of_ten.take_while(|&number| number < moves).chain([moves]) {
        listing.play_to(game, number)?;
        let pair = joined(game.after_cup_1().take(2), " ");
        fact!(listing.observer, "after move {number} current: {}", game.current())?;
        fact!(listing.observer, "after move {number} next to cup 1: {pair}")?;
    }
    Ok(())
}
