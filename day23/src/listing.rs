//! The list of moves, a line for each from some number on.

use std::fmt::Write;

use anyhow::Result;
use common::Observer;
use common::text::joined;

use crate::circle::Move;
use crate::game::{BATCH, Game};

pub struct Listing {
    /// How many moves come before the first that is listed.
    unlisted: u64,
    /// Room for a line. One long write costs the observer much less than many short ones.
    line: String,
}

impl Listing {
    pub fn new(from: Option<u64>) -> Self {
        Self {
            unlisted: from.map_or(u64::MAX, |first| first.saturating_sub(1)),
            line: String::new(),
        }
    }

    /// Plays at full speed as far as the list, and a move at a time from there.
    pub fn play_to(
        &mut self,
        game: &mut Game,
        goal: u64,
        observer: &mut dyn Observer,
    ) -> Result<()> {
        game.play_to(goal.min(self.unlisted), observer)?;
        (game.moves_made()..goal).try_for_each(|_| self.make_move(game, goal, observer).map(drop))
    }

    /// Makes one move on the way to `goal`, and lists it if the list has begun.
    pub fn make_move(
        &mut self,
        game: &mut Game,
        goal: u64,
        observer: &mut dyn Observer,
    ) -> Result<Move> {
        let made @ Move { current, lifted, destination } = game.make_move();
        let (number, lifted) = (game.moves_made(), joined(lifted, " "));
        if number > self.unlisted {
            self.line.clear();
            write!(
                self.line,
                "move {number}: current {current} lifted {lifted} destination {destination}"
            )?;
            observer.fact(format_args!("{}", self.line))?;
        }
        if number.is_multiple_of(BATCH) {
            observer.progress(number, goal, "moves")?;
        }
        Ok(made)
    }
}
