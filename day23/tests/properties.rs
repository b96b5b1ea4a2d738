//! Generated circles, against the plain solvers.

mod plain;

use anyhow::Result;
use common::testing::{check_damaged, check_saved_forms};
use common::text::joined;
use common::{Unobserved, Working};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn text(labels: &[u32], separator: &str) -> String {
    format!("{}\n", joined(labels, separator))
}

fn solve(text: &str) -> Result<String> {
    day23::part1(&day23::parse(text)?)
}

fn labels() -> impl Strategy<Value = Vec<u32>> {
    (5..=9_u32).prop_flat_map(|count| Just(Vec::from_iter(1..=count)).prop_shuffle())
}

/// Part 2, both quietly and with its working, and the circle that it starts from.
fn part2(labels: &[u32], extra: u32, moves: u64) -> ([u64; 2], Vec<u32>) {
    let (given, parsed) = (labels.len() as u32, day23::parse(&text(labels, "")).unwrap());
    let quiet = day23::part2_with(&parsed, given + extra, moves, &mut Unobserved);
    let explained = day23::part2_with(&parsed, given + extra, moves, &mut Working(Vec::new()));
    let circle = labels.iter().copied().chain(given + 1..=given + extra).collect();
    ([quiet.unwrap(), explained.unwrap()], circle)
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(23), ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn part_1_is_the_plain_solvers(labels in labels()) {
        let expected = joined(plain::play(labels.clone(), 100), "").to_string();
        prop_assert_eq!(solve(&text(&labels, "")).unwrap(), expected);
    }

    #[test]
    fn small_circles_end_as_both_plain_solvers_say(
        labels in labels(),
        extra in 0..40_u32,
        moves in 0..300_u64,
    ) {
        let (answers, circle) = part2(&labels, extra, moves);
        let after_1 = plain::play(circle.clone(), moves);
        prop_assert_eq!(answers, [u64::from(after_1[0] * after_1[1]); 2]);
        prop_assert_eq!(answers[0], plain::play_linked(&circle, moves));
    }

    #[test]
    fn every_saved_form_gives_the_same(labels in labels(), separator in "|,| |, ") {
        check_saved_forms(&text(&labels, &separator), solve);
    }

    #[test]
    fn any_bytes_give_an_answer_or_an_error(
        labels in labels(),
        at in 0..10_usize,
        cut in 0..10_usize,
        noise in vec(any::<u8>(), 0..4),
    ) {
        check_damaged(&text(&labels, ""), at..at + cut, &noise, solve);
    }
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn circles_played_from_a_forecast_end_as_the_plain_solver_says(
        labels in labels(),
        extra in 20_000..60_000_u32,
        moves in 500_000..900_000_u64,
    ) {
        let (answers, circle) = part2(&labels, extra, moves);
        prop_assert_eq!(answers, [plain::play_linked(&circle, moves); 2]);
    }
}
