//! The plain solver again, able to make each usual mistake, run on `tricky.txt`.

use std::collections::{HashSet, VecDeque};

use common::testing::{answer_lines, check_mistakes, first_wrong_answer};

#[derive(Clone, Copy, PartialEq)]
enum Mistake {
    None,
    ScoresPlayer2,
    DrawsFirst,
    UsedDecks,
    NeedsMoreCards,
    CopiesWholeDecks,
    HighestCardWins,
    HigherCardFirst,
    NeverMatches,
    JoinsDecks,
    RemembersScores,
    EitherDeck,
    RepeatWinsRound,
    OneHistory,
}

type Deck = VecDeque<usize>;
type History = HashSet<[Deck; 2]>;

const HANG: &str = "a hang";

fn score(deck: &Deck) -> usize {
    deck.iter().rev().zip(1..).map(|(card, times)| card * times).sum()
}

/// Adds the decks to the history, and tells whether it takes them for a repeat.
fn remember([one, two]: &[Deck; 2], seen: &mut History, mistake: Mistake) -> bool {
    let mut is_old = |one: Deck, two: Deck| !seen.insert([one, two]);
    match mistake {
        Mistake::JoinsDecks => is_old(one.iter().chain(two).copied().collect(), Deck::new()),
        Mistake::RemembersScores => is_old([score(one)].into(), [score(two)].into()),
        Mistake::EitherDeck => is_old(one.clone(), Deck::new()) | is_old(Deck::new(), two.clone()),
        _ => is_old(one.clone(), two.clone()),
    }
}

/// The winner, or `None` if the game would go on forever.
fn play(
    decks: &mut [Deck; 2],
    recursive: bool,
    seen: &mut History,
    mistake: Mistake,
) -> Option<usize> {
    loop {
        if let Some(loser) = decks.iter().position(Deck::is_empty) {
            if mistake == Mistake::DrawsFirst {
                decks[1 - loser].pop_front();
            }
            return Some(1 - loser);
        }
        let repeated = recursive && remember(decks, seen, mistake);
        if repeated && mistake != Mistake::RepeatWinsRound {
            return (mistake != Mistake::NeverMatches).then_some(0);
        }
        let drawn = [0, 1].map(|player| decks[player].pop_front().unwrap());
        let higher = usize::from(drawn[1] > drawn[0]);
        let extra = usize::from(mistake == Mistake::NeedsMoreCards);
        let winner = if repeated {
            0
        } else if recursive && (0..2).all(|player| decks[player].len() >= drawn[player] + extra) {
            let mut copies = decks.clone();
            if mistake != Mistake::CopiesWholeDecks {
                (0..2).for_each(|player| copies[player].truncate(drawn[player]));
            }
            match mistake {
                Mistake::HighestCardWins => {
                    usize::from(copies[1].iter().max() > copies[0].iter().max())
                }
                Mistake::OneHistory => play(&mut copies, true, seen, mistake)?,
                _ => play(&mut copies, true, &mut History::new(), mistake)?,
            }
        } else {
            higher
        };
        let first = if mistake == Mistake::HigherCardFirst { higher } else { winner };
        decks[winner].extend([drawn[first], drawn[1 - first]]);
    }
}

fn solve(text: &str, mistake: Mistake) -> [String; 2] {
    let cards = Vec::from_iter(text.lines().flat_map(str::parse::<usize>));
    let (one, two) = cards.split_at(cards.len() / 2);
    let mut decks = [Deck::new(), Deck::new()];
    [false, true].map(|recursive| {
        if !(recursive && mistake == Mistake::UsedDecks) {
            decks = [one.to_vec().into(), two.to_vec().into()];
        }
        match play(&mut decks, recursive, &mut History::new(), mistake) {
            None => HANG.into(),
            Some(_) if mistake == Mistake::ScoresPlayer2 => score(&decks[1]).to_string(),
            Some(winner) => score(&decks[winner]).to_string(),
        }
    })
}

#[test]
fn each_mistake_gives_the_result_in_the_readme() {
    let text = include_str!("../../tricky.txt");
    let right = solve(text, Mistake::None);
    crate::DAY.run(&[], text).prints(&answer_lines(&right));
    let got = |mistake| first_wrong_answer(&solve(text, mistake), &right);
    check_mistakes(&[
        ("player 2", got(Mistake::ScoresPlayer2)),
        ("before testing", got(Mistake::DrawsFirst)),
        ("part 1 left", got(Mistake::UsedDecks)),
        ("more cards", got(Mistake::NeedsMoreCards)),
        ("whole decks", got(Mistake::CopiesWholeDecks)),
        ("highest card", got(Mistake::HighestCardWins)),
        ("higher card first", got(Mistake::HigherCardFirst)),
        ("never matches", got(Mistake::NeverMatches)),
        ("joined", got(Mistake::JoinsDecks)),
        ("scores", got(Mistake::RemembersScores)),
        ("either deck", got(Mistake::EitherDeck)),
        ("only the round", got(Mistake::RepeatWinsRound)),
        ("one history", got(Mistake::OneHistory)),
    ]);
}
