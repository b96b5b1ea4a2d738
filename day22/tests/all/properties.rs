//! Generated deals, against the plain solver.

use anyhow::Result;
use common::testing::{check_any_text, for_all};
use common::text::joined;
use day22::{BUDGET, Rules, Unobserved, Working};
use proptest::prelude::*;
use proptest::sample::{Index, subsequence};

use crate::plain::{self, Decks};

fn text([one, two]: &Decks) -> String {
    format!("Player 1:\n{}\n\nPlayer 2:\n{}\n", joined(one, "\n"), joined(two, "\n"))
}

fn solve(text: &str) -> Result<(Option<u64>, u64)> {
    let deal = day22::parse(text)?;
    Ok((day22::part1(&deal).ok(), day22::part2(&deal)?))
}

/// Some of `cards`, shuffled, and cut anywhere.
fn deals(cards: impl Iterator<Item = usize>, fewest: usize) -> impl Strategy<Value = Decks> {
    let cards = Vec::from_iter(cards);
    let shuffled = subsequence(cards.clone(), fewest..=cards.len()).prop_shuffle();
    (shuffled, any::<Index>()).prop_map(|(mut one, cut)| {
        let two = one.split_off(1 + cut.index(one.len() - 1));
        [one.into(), two.into()]
    })
}

fn check(decks: &Decks) {
    let combat = plain::play(decks.clone(), plain::Rules::Combat);
    let ends = combat.decks.iter().any(|deck| deck.is_empty());
    let part1 = ends.then(|| plain::winning_score(&combat) as u64);
    assert_eq!(solve(&text(decks)).unwrap(), (part1, plain::part2(decks) as u64));
}

#[test]
fn small_deals_score_as_the_plain_solver_says() {
    for_all(256, deals(1..=26, 2), |decks| check(&decks));
}

#[test]
fn deals_like_the_puzzles_score_as_the_plain_solver_says() {
    for_all(12, deals(1..=42, 40), |decks| check(&decks));
}

#[test]
fn large_decks_of_large_cards_score_as_the_plain_solver_says() {
    let cards = (33..=36).chain((0..76).map(|i| 65_535 - 800 * i));
    for_all(12, deals(cards, 80), |decks| check(&decks));
}

/// The short cuts work only in sub-games, so these decks are dealt under cards that start one.
#[test]
fn a_sub_game_has_the_plain_solvers_winner() {
    for_all(2048, deals(1..=20, 2), |mut outer| {
        let sizes = outer.each_ref().map(|deck| deck.len());
        // The cards that start it must be new, so any in their way are made the highest.
        let renumber = |card: &mut usize| *card += 100 * usize::from(sizes.contains(card));
        outer.iter_mut().flatten().for_each(renumber);
        let expected = plain::play(outer.clone(), plain::Rules::RecursiveCombat).winner;
        (0..2).for_each(|player| outer[player].push_front(sizes[player]));
        let Ok(deal) = day22::parse(&text(&outer)) else { return assert_eq!(sizes[0], sizes[1]) };
        let mut game = day22::Game::new(&deal, Rules::RecursiveCombat, BUDGET);
        let round = game.play_round(&mut Unobserved).unwrap().unwrap();
        assert_eq!((round.sub_game.is_some(), round.winner as usize), (true, expected));
    });
}

#[test]
fn the_working_has_the_plain_solvers_rounds_and_no_more() {
    for_all(256, deals(1..=15, 2), |decks| {
        let mut working = Working(Vec::new());
        day22::part2_with(&day22::parse(&text(&decks)).unwrap(), u64::MAX, &mut working).unwrap();
        let working = String::from_utf8(working.0).unwrap();
        let is_round = |line: &&str| line.starts_with("round") && !line.contains("sub-game");
        let positions = plain::play(decks, plain::Rules::RecursiveCombat).rounds;
        let expected = (1..).zip(&positions).map(|(round, [one, two])| {
            format!("round {round}: Player 1: {} Player 2: {}", joined(one, ","), joined(two, ","))
        });
        assert_eq!(Vec::from_iter(working.lines().filter(is_round)), Vec::from_iter(expected));
    });
}

#[test]
fn saved_forms_give_the_same_and_damage_gives_an_error_or_an_answer() {
    check_any_text(deals(1..=12, 2).prop_map(|decks| text(&decks)).boxed(), solve);
}
