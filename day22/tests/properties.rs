//! Generated deals, against the plain solver.

mod plain;

use anyhow::Result;
use common::Working;
use common::testing::{check_damaged, check_saved_forms};
use common::text::joined;
use plain::{Decks, Game};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, subsequence};
use proptest::test_runner::RngSeed;

fn text([one, two]: &Decks) -> String {
    format!("Player 1:\n{}\n\nPlayer 2:\n{}\n", joined(one, "\n"), joined(two, "\n"))
}

fn solve(text: &str) -> Result<(Option<u64>, u64)> {
    let deal = day22::parse(text)?;
    Ok((day22::part1(&deal).ok(), day22::part2(&deal)?))
}

/// Some of `cards`, shuffled, and cut anywhere.
fn deals(cards: impl Iterator<Item = u16>, fewest: usize) -> impl Strategy<Value = Decks> {
    let cards = Vec::from_iter(cards);
    let shuffled = subsequence(cards.clone(), fewest..=cards.len()).prop_shuffle();
    (shuffled, any::<Index>()).prop_map(|(mut one, cut)| {
        let two = one.split_off(1 + cut.index(one.len() - 1));
        [one.into(), two.into()]
    })
}

fn score(game: &Game) -> u64 {
    let deck = &game.positions.last().unwrap()[game.winner];
    deck.iter().rev().zip(1..).map(|(&card, place)| u64::from(card) * place).sum()
}

fn check(decks: &Decks) {
    let (combat, recursive) = (plain::play(decks.clone(), false), plain::play(decks.clone(), true));
    let ends = combat.positions.last().unwrap().iter().any(|deck| deck.is_empty());
    assert_eq!(solve(&text(decks)).unwrap(), (ends.then(|| score(&combat)), score(&recursive)));
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(22), ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn small_deals_score_as_the_plain_solver_says(decks in deals(1..=26, 2)) {
        check(&decks);
    }

    #[test]
    fn the_working_has_the_plain_solvers_rounds_and_no_more(decks in deals(1..=15, 2)) {
        let mut working = Working(Vec::new());
        day22::part2_with(&day22::parse(&text(&decks)).unwrap(), u64::MAX, &mut working).unwrap();
        let working = String::from_utf8(working.0).unwrap();
        let is_round = |line: &&str| line.starts_with("round") && !line.contains("sub-game");
        let rounds = working.lines().filter(is_round);
        let mut positions = plain::play(decks, true).positions;
        positions.pop();
        let expected = (1..).zip(&positions).map(|(round, [one, two])| {
            format!("round {round}: Player 1: {} Player 2: {}", joined(one, ","), joined(two, ","))
        });
        prop_assert_eq!(Vec::from_iter(rounds), Vec::from_iter(expected));
    }

    #[test]
    fn every_saved_form_gives_the_same(decks in deals(1..=12, 2)) {
        check_saved_forms(&text(&decks), solve);
    }

    #[test]
    fn any_bytes_give_an_answer_or_an_error(
        decks in deals(1..=12, 2),
        at in 0..50_usize,
        cut in 0..9_usize,
        noise in vec(any::<u8>(), 0..4),
    ) {
        check_damaged(&text(&decks), at..at + cut, &noise, solve);
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn deals_like_the_puzzles_score_as_the_plain_solver_says(decks in deals(1..=42, 40)) {
        check(&decks);
    }

    #[test]
    fn large_decks_of_large_cards_score_as_the_plain_solver_says(
        decks in deals((33..=36).chain((0..76).map(|i| u16::MAX - 800 * i)), 80),
    ) {
        check(&decks);
    }
}
