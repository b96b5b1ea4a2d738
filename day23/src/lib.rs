//! Day 23, Crab Cups: shuffle a circle of cups, three at a time.
//!
//! # Method
//!
//! Keep, for each label, the label that comes next clockwise. Finding the destination is then a
//! subtraction, and a move rewrites three links however large the circle is. In the circle
//! `3 8 9 1 2 5 4 6 7`, the first move lifts `8 9 1` and sets them after `2`:
//!
//! | cup         | 1     | 2     | 3     | 4 | 5 | 6 | 7 | 8 | 9 |
//! |-------------|-------|-------|-------|---|---|---|---|---|---|
//! | next before | 2     | 5     | 8     | 6 | 4 | 7 | 3 | 9 | 1 |
//! | next after  | **5** | **8** | **2** | 6 | 4 | 7 | 3 | 9 | 1 |
//!
//! That is all of `circle.rs`, and all that the answers need. The rest is about waiting less. A
//! move follows four links, each found by the one before. Once a large circle is well mixed they
//! are four cache misses in a row. So `scouts.rs` walks many parts of the circle ahead at once,
//! where the misses overlap, and `forecast.rs` plays from the list of cups that they bring back.
//!
//! The forecast goes out of date as cups move, so each move is checked against the links before it
//! is made. A wrong forecast costs time, and cannot change an answer.
//!
//! # Example
//!
//! ```
//! use common::Unobserved;
//!
//! let labels = day23::parse("389125467")?;
//! assert_eq!(day23::part1(&labels)?, "67384529");
//! assert_eq!(day23::part1_with(&labels, 10, &mut Unobserved)?, "92658374");
//! # anyhow::Ok(())
//! ```

mod circle;
mod explain;
mod forecast;
mod game;
mod parse;
mod scouts;

use anyhow::Result;
use common::{Observer, Unobserved};

pub use circle::MAX_CUPS;
use game::Game;
pub use parse::{Labels, MIN_CUPS, parse};

/// The number of moves in part 1.
pub const PART1_MOVES: u64 = 100;
/// The number of moves in part 2.
pub const PART2_MOVES: u64 = 10_000_000;
/// The number of cups in part 2.
pub const PART2_CUPS: u32 = 1_000_000;

/// The labels clockwise after cup 1, after [`PART1_MOVES`] moves.
pub fn part1(labels: &Labels) -> Result<String> {
    part1_with(labels, PART1_MOVES, &mut Unobserved)
}

/// [`part1`] with any number of moves, and an observer for the working and the progress.
pub fn part1_with(labels: &Labels, moves: u64, observer: &mut dyn Observer) -> Result<String> {
    let game = play(labels, labels.count(), moves, observer)?;
    Ok(game.circle.after_cup_1().map(|cup| cup.to_string()).collect())
}

/// The product of the two labels after cup 1, with [`PART2_CUPS`] cups and [`PART2_MOVES`] moves.
pub fn part2(labels: &Labels) -> Result<u64> {
    part2_with(labels, PART2_CUPS, PART2_MOVES, &mut Unobserved)
}

/// [`part2`] with other numbers of cups and moves, and an observer.
///
/// Fails if `cups` is below the number of labels or above [`MAX_CUPS`], or if memory runs out.
pub fn part2_with(
    labels: &Labels,
    cups: u32,
    moves: u64,
    observer: &mut dyn Observer,
) -> Result<u64> {
    let game = play(labels, cups, moves, observer)?;
    Ok(game.circle.after_cup_1().take(2).map(|cup| u64::from(cup.label())).product())
}

fn play(labels: &Labels, cups: u32, moves: u64, observer: &mut dyn Observer) -> Result<Game> {
    let mut game = Game::new(labels, cups, moves)?;
    if observer.wants_working() {
        explain::play(&mut game, observer)?;
    } else {
        game.play_to(moves, observer)?;
    }
    Ok(game)
}
