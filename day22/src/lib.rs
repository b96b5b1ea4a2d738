//! Day 22, Crab Combat: a card game that calls itself.
//!
//! # Method
//!
//! `referee.rs` holds the rules. Nearly all the rounds are in sub-games, where only the winner
//! matters, and two facts settle most of those early.
//!
//! **The highest card is never lost in a sub-game.** Cards are distinct, so it is at least as large
//! as the number of cards, and no deck is long enough for it to start a sub-game. It wins every
//! round it is in. So if player 1 holds it, player 1 wins, by taking all the cards or by a repeat.
//!
//! **A stalemate shows long before a position repeats.** Most endless games settle into this
//! shape, with high cards (`H`) and low cards (`L`) interleaved, each high above the lows it meets:
//!
//! | round | one player    | the other     |
//! |-------|---------------|---------------|
//! | 1     | `H L H L`     | `L H L H L`   |
//! | 2     | `L H L H L`   | `H L H L`     |
//!
//! Each round a high card takes a low one, and the shape comes back with the players swapped.
//! Nobody ever runs out, so a repeat must come, though it may be thousands of rounds away.
//! `stalemate.rs` recognises the shape.
//!
//! Any other repeat is found by Brent's method in `repeat.rs`. It keeps one earlier position
//! and compares it card by card, so there is no hash to collide and no history to store.
//! What is left is played up to eight rounds at a time, in `sprint.rs` and `burst.rs`.
//!
//! # Example
//!
//! ```
//! let deal = day22::parse("Player 1: 9, 2, 6, 3, 1\nPlayer 2: 5, 8, 4, 7, 10")?;
//! assert_eq!(day22::part1(&deal)?, 306);
//! assert_eq!(day22::part2(&deal)?, 291);
//! # anyhow::Ok(())
//! ```

mod budget;
mod burst;
mod deal;
mod explain;
mod game;
mod parse;
#[cfg(test)]
#[path = "../tests/plain/mod.rs"]
mod plain;
mod referee;
mod repeat;
mod sprint;
mod stalemate;
mod sub_game;
mod table;

use anyhow::{Result, bail};
use common::{Observer, Unobserved};

pub use budget::BUDGET;
pub use deal::{Card, Deal, MAX_CARDS};
pub use parse::parse;
use referee::Rules;

/// The winner's score in Combat. Fails if the game repeats forever.
pub fn part1(deal: &Deal) -> Result<u64> {
    part1_with(deal, BUDGET, &mut Unobserved)
}

/// [`part1`] with another budget of work, and an observer for the working and the progress.
pub fn part1_with(deal: &Deal, budget: u64, observer: &mut dyn Observer) -> Result<u64> {
    let ending = game::play(deal, Rules::Combat, budget, observer)?;
    if let Some(earlier) = ending.repeats {
        let later = ending.rounds + 1;
        bail!("the game repeats forever: round {later} starts as round {earlier} did");
    }
    Ok(ending.score())
}

/// The winner's score in Recursive Combat.
pub fn part2(deal: &Deal) -> Result<u64> {
    part2_with(deal, BUDGET, &mut Unobserved)
}

/// [`part2`] with another budget of work, and an observer for the working and the progress.
pub fn part2_with(deal: &Deal, budget: u64, observer: &mut dyn Observer) -> Result<u64> {
    Ok(game::play(deal, Rules::RecursiveCombat, budget, observer)?.score())
}
