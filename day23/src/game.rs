//! A game: a circle, the moves made so far, and the two answers.

use anyhow::Result;
use common::Observer;

use crate::circle::{Move, make_move, set_out};
use crate::fast::{Cup, Forecast, Links};
use crate::labels::{Label, Labels};

/// The number of moves between reports of progress.
pub const BATCH: u64 = 1 << 16;

/// A game in progress.
#[derive(Clone, Debug)]
pub struct Game {
    circle: Links,
    moves_made: u64,
}

impl Game {
    /// A circle that starts with `labels`, and goes on with higher ones until there are `cups`.
    ///
    /// Fails if `cups` is too few or above [`MAX_CUPS`](crate::MAX_CUPS), or if memory runs out.
    pub fn new(labels: &Labels, cups: u32) -> Result<Self> {
        Ok(Self { circle: set_out(labels, cups)?, moves_made: 0 })
    }

    /// Makes the next move.
    pub fn make_move(&mut self) -> Move {
        self.moves_made += 1;
        let front = self.circle.front();
        let destination = make_move(&mut self.circle, front).label();
        let [current, lifted @ .., _] = front.map(Cup::label);
        Move { current, lifted, destination }
    }

    /// Plays on until `goal` moves have been made in all. The observer hears of progress.
    pub fn play_to(&mut self, goal: u64, observer: &mut dyn Observer) -> Result<()> {
        let mut forecast = Forecast::default();
        while self.moves_made < goal {
            let moves = BATCH.min(goal - self.moves_made);
            forecast.make_moves(&mut self.circle, moves as usize, make_move);
            self.moves_made += moves;
            observer.progress(self.moves_made, goal, "moves")?;
        }
        Ok(())
    }

    /// How many moves have been made.
    pub fn moves_made(&self) -> u64 {
        self.moves_made
    }

    /// The current cup.
    pub fn current(&self) -> Label {
        self.circle.current.label()
    }

    /// Every cup, clockwise from the current one.
    pub fn cups(&self) -> impl Iterator<Item = Label> + Clone {
        self.circle.clockwise(self.circle.current)
    }

    /// Every other cup, clockwise from cup 1.
    pub fn after_cup_1(&self) -> impl Iterator<Item = Label> + Clone {
        self.circle.clockwise(Cup::labelled(1)).skip(1)
    }

    /// Part 1's answer: the labels after cup 1, written together.
    pub fn order(&self) -> String {
        self.after_cup_1().map(|cup| cup.to_string()).collect()
    }

    /// Part 2's answer: the product of the two labels after cup 1.
    pub fn product(&self) -> u64 {
        self.after_cup_1().take(2).map(u64::from).product()
    }
}
