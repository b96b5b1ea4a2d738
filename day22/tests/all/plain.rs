//! Day 22, word for word: play every round, and remember every position.
//!
//! It needs only the standard library, and trusts its input. The real solver is tested against it.

use std::collections::{HashSet, VecDeque};

/// A player's cards, top card first.
pub type Deck = VecDeque<usize>;

/// The decks of [`PLAYER_1`] and [`PLAYER_2`].
pub type Decks = [Deck; 2];

const PLAYER_1: usize = 0;
const PLAYER_2: usize = 1;

#[derive(Clone, Copy, PartialEq)]
pub enum Rules {
    Combat,
    RecursiveCombat,
}

/// A game that is over.
pub struct Game {
    /// The decks before each round.
    pub rounds: Vec<Decks>,
    /// The decks at the end.
    pub decks: Decks,
    pub winner: usize,
}

/// Reads two decks, each of which is a heading and then a card on each line.
pub fn parse(text: &str) -> Decks {
    let (one, two) = text.split_once("Player 2:").unwrap();
    [one, two].map(|deck| deck.lines().filter_map(|line| line.parse().ok()).collect())
}

pub fn part1(decks: &Decks) -> usize {
    winning_score(&play(decks.clone(), Rules::Combat))
}

pub fn part2(decks: &Decks) -> usize {
    winning_score(&play(decks.clone(), Rules::RecursiveCombat))
}

/// Plays until a deck is empty, or a position comes back.
///
/// Combat has no rule for a repeat, and would go on forever. That never happens in a puzzle.
pub fn play(mut decks: Decks, rules: Rules) -> Game {
    let mut rounds = Vec::new();
    let mut seen = HashSet::new();
    let winner = loop {
        if decks[PLAYER_1].is_empty() {
            break PLAYER_2;
        }
        if decks[PLAYER_2].is_empty() || seen.contains(&decks) {
            break PLAYER_1;
        }
        seen.insert(decks.clone());
        rounds.push(decks.clone());
        play_round(&mut decks, rules);
    };
    Game { rounds, decks, winner }
}

fn play_round(decks: &mut Decks, rules: Rules) {
    let card_1 = decks[PLAYER_1].pop_front().unwrap();
    let card_2 = decks[PLAYER_2].pop_front().unwrap();
    let both_have_enough = decks[PLAYER_1].len() >= card_1 && decks[PLAYER_2].len() >= card_2;

    let winner = if rules == Rules::RecursiveCombat && both_have_enough {
        let copies = [copy_top(&decks[PLAYER_1], card_1), copy_top(&decks[PLAYER_2], card_2)];
        play(copies, rules).winner
    } else if card_1 > card_2 {
        PLAYER_1
    } else {
        PLAYER_2
    };

    // The winner's own card goes first, even if it is the lower.
    let winnings = if winner == PLAYER_1 { [card_1, card_2] } else { [card_2, card_1] };
    decks[winner].extend(winnings);
}

fn copy_top(deck: &Deck, cards: usize) -> Deck {
    deck.iter().take(cards).copied().collect()
}

/// The winner's bottom card counts once, the one above it twice, and so on.
pub fn winning_score(game: &Game) -> usize {
    let from_the_bottom = game.decks[game.winner].iter().rev();
    from_the_bottom.zip(1..).map(|(card, times)| card * times).sum()
}

#[test]
fn solves_the_example() {
    let decks = parse(include_str!("../../example.txt"));
    assert_eq!(part1(&decks), 306);
    assert_eq!(part2(&decks), 291);
}
