//! Generated walks, against the plain solver.

use anyhow::Result;
use common::testing::{check_any_text, for_all};
use common::text::joined;
use day24::{Floor, MAX_DAYS, Unobserved, Working};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::plain;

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
    let voyage = vec((0..6_usize, 0..100_usize), 0..3);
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

/// Checks the whole day at each width of vector, or the nearest that this CPU has.
fn check(walks: &[Vec<usize>], separator: &str, days: u32) {
    let mut black = plain::flip(&plain::parse(&text(walks, "")));
    let text = &text(walks, separator);
    let laid = black.len() as u64;
    let mut counts = format!("day 0: {laid}\n");
    for day in 1..=days {
        black = plain::next_day(&black);
        counts += &format!("day {day}: {}\n", black.len());
    }
    for bits in [128, 256, 512] {
        day24::VECTOR_BITS.set(bits);
        let parsed = day24::parse(text).unwrap();
        assert_eq!(day24::part1(&parsed).unwrap(), laid);
        let mut floor = Floor::new(&parsed);
        floor.pass_days(days).unwrap();
        // The plain solver's set is sorted, so this checks the order too.
        assert!(floor.black_tiles().map(|tile| (tile.q, tile.r)).eq(black.iter().copied()));
        let mut working = Working(Vec::new());
        day24::part2_with(&parsed, days, &mut working).unwrap();
        assert_eq!(String::from_utf8(working.0).unwrap(), counts);
    }
}

#[test]
fn every_tile_and_every_count_is_the_plain_solvers() {
    for_all(96, (walks(), 0..40_u32), |(walks, days)| check(&walks, "", days));
}

#[test]
fn a_crowd_on_the_corner_of_four_blocks_changes_as_the_plain_solver_says() {
    let crowd = vec((12..36_usize, 68..92_usize), 300);
    for_all(8, (crowd, 8..20_u32), |(crowd, days)| {
        let walk = |&(east, south_east)| [vec![0; east], vec![1; south_east]].concat();
        let walks = Vec::from_iter(crowd.iter().map(walk));
        check(&walks, "", days);
    });
}

#[test]
fn a_walk_is_read_up_to_its_first_stray_letter() {
    let stray = "[a-df-mo-rt-vx-z\u{5}\u{17}@é]|[ns][ns]";
    for_all(256, ("([nsNS]?[ewEW]){0,99}", stray, "[ew]{0,70}"), |(steps, stray, more)| {
        for bits in [128, 256, 512] {
            day24::VECTOR_BITS.set(bits);
            let error = day24::parse(&format!("{steps}{stray}{more}")).unwrap_err();
            assert_eq!(error.downcast::<day24::InputError>().unwrap().column, steps.len() + 1);
        }
    });
}

#[test]
fn a_floor_stops_at_the_last_day() -> Result<()> {
    let mut floor = Floor::after(&day24::parse("e")?, MAX_DAYS, &mut Unobserved)?;
    assert!(floor.pass_days(1).is_err() && floor.pass_days(u32::MAX).is_err());
    assert_eq!(floor.day(), MAX_DAYS);
    Ok(())
}

#[test]
fn separators_between_steps_change_nothing() {
    for_all(64, (walks(), ",| |, "), |(walks, separator)| {
        check(&walks, &separator, 1);
    });
}

#[test]
fn saved_forms_give_the_same_and_damage_gives_an_error_or_an_answer() {
    let texts = (walks(), "|||,| ").prop_map(|(walks, separator)| text(&walks, &separator));
    check_any_text(texts.boxed(), solve);
}
