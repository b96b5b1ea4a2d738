//! The list of moves, a line for each from some number on.

use std::fmt::Write;

use anyhow::Result;
use common::Observer;
use common::text::joined;

use crate::circle::Move;
use crate::game::{BATCH, Game};

pub struct Listing<'a> {
    pub observer: &'a mut dyn Observer,
    /// How many moves come before the first that is listed.
    unlisted: u64,
    /// Room for a line. One long write costs the observer much less than many short ones.
    line: String,
}

impl<'a> Listing<'a> {
    pub fn new(from: Option<u64>, observer: &'a mut dyn Observer) -> Self {
        let unlisted = from.map_or(u64::MAX, |first| first.saturating_sub(1));
        Self { observer, unlisted, line: String::new() }
    }

    /// Plays at full speed as far as the list, and a move at a time from there.
    pub fn play_to(&mut self, game: &mut Game, goal: u64) -> Result<()> {
        game.play_to(goal.min(self.unlisted), self.observer)?;
        (game.moves_made()..goal).try_for_each(|_| self.make_move(game, goal).map(drop))
    }

    /// Makes one move on the way to `goal`, and lists it if the list has begun.
    pub fn make_move(&mut self, game: &mut Game, goal: u64) -> Result<Move> {
        let made @ Move { current, lifted, destination: to } = game.make_move();
        let (number, lifted) = (game.moves_made(), joined(lifted, " "));
        if number > self.unlisted {
            self.line.clear();
            write!(self.line, "move {number}: current {current} lifted {lifted} destination {to}")?;
            self.observer.fact(format_args!("{}", self.line))?;
        }
        if number.is_multiple_of(BATCH) {
            self.observer.progress(number, goal, "moves")?;
        }
        Ok(made)
    }
}
