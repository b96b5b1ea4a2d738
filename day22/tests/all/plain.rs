//! The puzzle's rules, word for word, with every position remembered.

use std::collections::{HashSet, VecDeque};

pub type Decks = [VecDeque<u16>; 2];

pub struct Game {
    /// The decks before each round, and at the end.
    pub positions: Vec<Decks>,
    /// 0 for player 1, and 1 for player 2.
    pub winner: usize,
}

pub fn play(mut decks: Decks, recursive: bool) -> Game {
    let (mut positions, mut seen) = (Vec::new(), HashSet::new());
    loop {
        positions.push(decks.clone());
        if decks[1].is_empty() || !seen.insert(decks.clone()) {
            return Game { positions, winner: 0 };
        }
        if decks[0].is_empty() {
            return Game { positions, winner: 1 };
        }
        let drawn = [0, 1].map(|player| decks[player].pop_front().unwrap());
        let winner = if recursive && (0..2).all(|p| decks[p].len() >= drawn[p].into()) {
            play([0, 1].map(|p| decks[p].iter().take(drawn[p].into()).copied().collect()), true)
                .winner
        } else {
            usize::from(drawn[1] > drawn[0])
        };
        decks[winner].extend([drawn[winner], drawn[1 - winner]]);
    }
}
