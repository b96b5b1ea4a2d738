//! Playing a game for an observer: its working, and a list of its moves.

use std::fmt::Write;
use std::iter;

use anyhow::Result;
use common::text::joined;
use common::{Observer, fact};

use crate::circle::Move;
use crate::game::Game;
use crate::labels::Labels;

/// The largest circle that the working shows whole.
const SMALL: u32 = 30;

/// The number of moves shown between reports of progress.
const REPORT_EVERY: u64 = 1 << 14;

/// Plays a whole game of so many `cups` and `moves`, and gives it as it ends.
///
/// If the observer wants the working, it gets every move of a small circle, or checkpoints of a
/// large one. Either way, it gets a line for each move from number `list_from` on.
pub fn play(
    labels: &Labels,
    cups: u32,
    moves: u64,
    list_from: Option<u64>,
    observer: &mut dyn Observer,
) -> Result<Game> {
    let game = Game::new(labels, cups)?;
    fact!(observer, "game: cups {cups}, moves {moves}")?;
    let unlisted = list_from.map_or(moves, |first| first.saturating_sub(1));
    let mut narrator = Narrator { game, moves, unlisted, line: String::new(), observer };
    if !narrator.observer.wants_working() {
        narrator.play_to(moves)?;
    } else if cups <= SMALL {
        narrator.every_move()?;
    } else {
        narrator.checkpoints()?;
    }
    Ok(narrator.game)
}

struct Narrator<'a> {
    game: Game,
    /// The length of the whole game.
    moves: u64,
    /// How many moves come before the first that is listed.
    unlisted: u64,
    /// Room for a line of the list.
    line: String,
    observer: &'a mut dyn Observer,
}

impl Narrator<'_> {
    fn every_move(&mut self) -> Result<()> {
        for number in 1..=self.moves {
            fact!(self.observer, "move {number} cups: {}", joined(self.game.cups(), " "))?;
            let Move { lifted, destination, .. } = self.make_move()?;
            fact!(self.observer, "move {number} lifted: {}", joined(lifted, " "))?;
            fact!(self.observer, "move {number} destination: {destination}")?;
        }
        fact!(self.observer, "end cups: {}", joined(self.game.cups(), " "))
    }

    fn checkpoints(&mut self) -> Result<()> {
        let moves = self.moves;
        let powers_of_ten = iter::successors(Some(1_u64), |number| number.checked_mul(10));
        for number in powers_of_ten.take_while(|&number| number < moves).chain([moves]) {
            self.play_to(number)?;
            let pair = joined(self.game.after_cup_1().take(2), " ");
            fact!(self.observer, "after move {number} current: {}", self.game.current())?;
            fact!(self.observer, "after move {number} next to cup 1: {pair}")?;
        }
        Ok(())
    }

    /// Plays at full speed as far as the list, and a move at a time from there.
    fn play_to(&mut self, goal: u64) -> Result<()> {
        self.game.play_to(goal.min(self.unlisted), self.observer)?;
        while self.game.moves_made() < goal {
            self.make_move()?;
        }
        Ok(())
    }

    fn make_move(&mut self) -> Result<Move> {
        let made @ Move { current, lifted: [a, b, c], destination } = self.game.make_move();
        let number = self.game.moves_made();
        if number > self.unlisted {
            // One long write costs the observer much less than many short ones.
            self.line.clear();
            write!(
                self.line,
                "move {number}: current {current} lifted {a} {b} {c} destination {destination}"
            )?;
            self.observer.fact(format_args!("{}", self.line))?;
        }
        if number.is_multiple_of(REPORT_EVERY) {
            self.observer.progress(number, self.moves, "moves")?;
        }
        Ok(made)
    }
}
