//! The working: every move of a small circle, and checkpoints of a large one.

use std::iter;

use anyhow::Result;
use common::text::joined;
use common::{Observer, fact};

use crate::circle::Circle;
use crate::game::Game;

/// The largest circle that is shown whole.
const SMALL: u32 = 30;

/// Plays a new game to its end, and tells how it goes.
pub fn play(game: &mut Game, observer: &mut dyn Observer) -> Result<()> {
    fact!(observer, "game: cups {}, moves {}", game.circle.size(), game.moves)?;
    if game.circle.size() <= SMALL {
        every_move(&mut game.circle, game.moves, observer)
    } else {
        checkpoints(game, observer)
    }
}

fn every_move(circle: &mut Circle, moves: u64, observer: &mut dyn Observer) -> Result<()> {
    for number in 1..=moves {
        fact!(observer, "move {number} cups: {}", joined(circle.clockwise(circle.current()), " "))?;
        let front = circle.front();
        fact!(observer, "move {number} lifted: {}", joined(&front[1..4], " "))?;
        fact!(observer, "move {number} destination: {}", circle.make_move(front))?;
        if number % 1024 == 0 {
            observer.progress(number, moves, "moves")?;
        }
    }
    fact!(observer, "end cups: {}", joined(circle.clockwise(circle.current()), " "))
}

fn checkpoints(game: &mut Game, observer: &mut dyn Observer) -> Result<()> {
    let moves = game.moves;
    let powers_of_ten = iter::successors(Some(1_u64), |number| number.checked_mul(10));
    for number in powers_of_ten.take_while(|&number| number < moves).chain([moves]) {
        game.play_to(number, observer)?;
        let circle = &game.circle;
        fact!(observer, "after move {number} current: {}", circle.current())?;
        let pair = joined(circle.after_cup_1().take(2), " ");
        fact!(observer, "after move {number} next to cup 1: {pair}")?;
    }
    Ok(())
}
