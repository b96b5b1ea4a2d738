//! The list of moves, a line for each from some number on.

use std::fmt::Write;

use anyhow::Result;
use common::Observer;
use common::text::joined;

use crate::circle::Move;
use crate::game::{BATCH, Game};

/// Plays a game, and gives an observer a line for each move once the list has begun.
pub struct Listing {
    /// How many moves come before the first that is listed.
    unlisted: u64,
    /// Room for a line. One long write costs the observer much less than many short ones.
    line: String,
}

impl Listing {
    /// A list that begins with move number `from`, or never.
    pub fn new(from: Option<u64>) -> Self {
        let unlisted = from.map_or(u64::MAX, |first| first.saturating_sub(1));
        Self { unlisted, line: String::new() }
    }

    /// Plays at full speed as far as the list, and a move at a time from there to `goal`.
    pub fn play_to(
        &mut self,
        game: &mut Game,
        goal: u64,
        observer: &mut dyn Observer,
    ) -> Result<()> {
        game.play_to(goal.min(self.unlisted), observer)?;
        while game.moves_made() < goal {
            self.make_move(game, goal, observer)?;
        }
        Ok(())
    }

    /// Makes one move on the way to `goal`, and lists it if the list has begun.
    pub fn make_move(
        &mut self,
        game: &mut Game,
        goal: u64,
        observer: &mut dyn Observer,
    ) -> Result<Move> {
        let made = game.make_move();
        let number = game.moves_made();
        if number > self.unlisted {
            self.list(number, made, observer)?;
        }
        if number.is_multiple_of(BATCH) {
            observer.progress(number, goal, "moves")?;
        }
        Ok(made)
    }

    fn list(&mut self, number: u64, made: Move, observer: &mut dyn Observer) -> Result<()> {
        let Move { current, lifted, destination } = made;
        let lifted = joined(lifted, " ");
        self.line.clear();
        write!(
            self.line,
            "move {number}: current {current} lifted {lifted} destination {destination}"
        )?;
        observer.fact(format_args!("{}", self.line))
    }
}
