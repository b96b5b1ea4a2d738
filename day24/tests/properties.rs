//! Generated walks, against the plain solver.

mod plain;

use std::collections::BTreeSet;

use anyhow::Result;
use common::testing::{check_damaged, check_saved_forms};
use common::text::joined;
use common::{Unobserved, Working};
use day24::Floor;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn text(walks: &[Vec<usize>], separator: &str) -> String {
    let name = |&step: &usize| plain::STEPS[step].0;
    walks.iter().map(|walk| format!("{}\n", joined(walk.iter().map(name), separator))).collect()
}

fn solve(text: &str) -> Result<(u64, u64)> {
    let walks = day24::parse(text)?;
    Ok((day24::part1(&walks)?, day24::part2_with(&walks, 9, &mut Unobserved)?))
}

/// A few islands, near enough to meet and far enough to lie across the grid's seams.
fn walks() -> impl Strategy<Value = Vec<Vec<usize>>> {
    let voyage = vec((0..6_usize, 0..45_usize), 0..3);
    let island = (voyage, vec(vec(0..6_usize, 1..8), 1..12)).prop_map(|(legs, strolls)| {
        let voyage: Vec<_> = legs.into_iter().flat_map(|(step, count)| vec![step; count]).collect();
        Vec::from_iter(strolls.into_iter().map(|stroll| [voyage.clone(), stroll].concat()))
    });
    vec(island, 1..5).prop_map(|islands| islands.concat())
}

#[test]
fn islands_a_million_steps_apart_live_as_they_would_alone() -> Result<()> {
    let far = ["e", "se", "nw"].map(|step| step.repeat(1_000_000));
    let text: String = far.iter().map(|far| format!("{far}w\n{far}ww\n")).collect();
    assert_eq!(day24::part2(&day24::parse(&text)?)?, 3 * 1666);
    Ok(())
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(24), ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn every_tile_and_every_count_is_the_plain_solvers(walks in walks(), days in 0..40_u32) {
        let parsed = day24::parse(&text(&walks, "")).unwrap();
        let mut black = plain::lay(&walks);
        prop_assert_eq!(day24::part1(&parsed).unwrap(), black.len() as u64);
        let mut counts = format!("day 0: {}\n", black.len());
        for day in 1..=days {
            black = plain::next_day(&black);
            counts += &format!("day {day}: {}\n", black.len());
        }

        let floor = Floor::after(&parsed, days, &mut Unobserved).unwrap();
        let tiles = floor.black_tiles().map(|tile| (tile.q, tile.r));
        prop_assert_eq!(BTreeSet::from_iter(tiles), black);
        let mut working = Working(Vec::new());
        day24::part2_with(&parsed, days, &mut working).unwrap();
        prop_assert_eq!(String::from_utf8(working.0).unwrap(), counts);
    }

    #[test]
    fn every_saved_form_gives_the_same(walks in walks(), separator in "|,| |, ") {
        let typed = text(&walks, &separator);
        check_saved_forms(&typed, solve);
        prop_assert_eq!(solve(&typed).unwrap(), solve(&text(&walks, "")).unwrap());
    }

    #[test]
    fn any_bytes_give_an_answer_or_an_error(
        walks in walks(),
        at in 0..200_usize,
        cut in 0..99_usize,
        noise in vec(any::<u8>(), 0..4),
    ) {
        check_damaged(&text(&walks, ""), at..at + cut, &noise, solve);
    }
}
