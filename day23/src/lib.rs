//! Day 23, Crab Cups: shuffle a circle of cups, three at a time.
//!
//! For the rules alone, word for word, read `tests/all/plain.rs` first. Then, in this order:
//!
//! 1. `labels.rs`: the input.
//! 2. `parse.rs`: its grammar.
//! 3. `circle.rs`: the circle, and the rule for one move.
//! 4. `game.rs`: many moves, and the answers.
//! 5. `listing.rs`: the list of moves.
//! 6. `explain.rs`: the working.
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
//! That is all that the answers need. `fast/` is about waiting less. A move follows four links,
//! each found by the one before, and in a large, mixed circle they are four cache misses in a row.
//! So `fast/` walks many segments of the circle ahead at once, where the misses overlap, and
//! forecasts which cups each move will meet. Every forecast is checked against the links before it
//! is used, so a wrong one costs time and cannot change an answer.
//!
//! # Example
//!
//! ```
//! use day23::{Game, Move, Unobserved};
//!
//! let labels = day23::parse("389125467")?;
//! assert_eq!(day23::part1(&labels)?, "67384529");
//! assert_eq!(day23::part1_with(&labels, 10, &mut Unobserved)?, "92658374");
//!
//! let mut game = Game::new(&labels, labels.count())?;
//! assert_eq!(game.make_move(), Move { current: 3, lifted: [8, 9, 1], destination: 2 });
//! assert!(game.cups().eq([2, 8, 9, 1, 5, 4, 6, 7, 3]));
//! # day23::Result::<()>::Ok(())
//! ```

mod circle;
mod explain;
mod fast;
mod game;
mod labels;
mod listing;
mod parse;

pub use anyhow::{Error, Result};
pub use common::{InputError, Observer, Unobserved, Working, input};

pub use circle::{LIFTED, MAX_CUPS, MIN_CUPS, Move};
pub use game::Game;
pub use labels::{Label, Labels};
use listing::Listing;
pub use parse::parse;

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
    part1_listed(labels, moves, None, observer)
}

/// [`part1_with`], giving the observer a line for each move from number `from` on.
pub fn part1_listed(
    labels: &Labels,
    moves: u64,
    from: Option<u64>,
    observer: &mut dyn Observer,
) -> Result<String> {
    Ok(play(labels, labels.count(), moves, from, observer)?.order())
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
    part2_listed(labels, cups, moves, None, observer)
}

/// [`part2_with`], giving the observer a line for each move from number `from` on.
pub fn part2_listed(
    labels: &Labels,
    cups: u32,
    moves: u64,
    from: Option<u64>,
    observer: &mut dyn Observer,
) -> Result<u64> {
    Ok(play(labels, cups, moves, from, observer)?.product())
}

fn play(
    labels: &Labels,
    cups: u32,
    moves: u64,
    from: Option<u64>,
    observer: &mut dyn Observer,
) -> Result<Game> {
    let mut game = Game::new(labels, cups)?;
    let mut listing = Listing::new(from);
    if observer.wants_working() {
        explain::game(&mut game, cups, moves, listing, observer)?;
    } else {
        listing.play_to(&mut game, moves, observer)?;
    }
    Ok(game)
}
