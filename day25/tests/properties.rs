//! Generated groups and keys, against the plain solver.

mod plain;

use anyhow::Result;
use common::testing::{check_damaged, check_saved_forms};
use day25::{Group, MODULUS, SUBJECT};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

fn solve(text: &str) -> Result<u32> {
    day25::part1(&day25::parse(text)?)
}

fn texts() -> impl Strategy<Value = String> {
    (1..MODULUS, 1..MODULUS).prop_map(|(card, door)| format!("{card}\n{door}\n"))
}

/// The puzzle's, the largest, a safe prime, and two whose orders are nearly all twos.
const LARGE_PRIMES: [u32; 5] = [MODULUS, 4_294_967_291, 4_294_967_087, 3_221_225_473, 65_537];

#[test]
fn every_key_of_every_small_group_has_the_plain_solvers_loop_size() {
    for modulus in 0..110 {
        let is_prime = (1..=modulus).filter(|factor| modulus % factor == 0).count() == 2;
        for subject in 0..modulus + 3 {
            let group = Group::new(subject, modulus);
            assert_eq!(group.is_ok(), is_prime && subject % modulus != 0);
            let Ok(group) = group else { continue };
            for key in 0..=modulus {
                assert_eq!(group.loop_size(key).ok(), plain::loop_size(subject, key, modulus));
            }
        }
    }
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(25), ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn both_sides_of_a_handshake_get_the_plain_solvers_key(
        modulus in select(&LARGE_PRIMES),
        subject in SUBJECT..SUBJECT + 4,
        loops in [0..200_000_u32, 0..200_000],
    ) {
        let [card, door] = loops.map(|loop_size| plain::transform(subject, loop_size, modulus));
        let group = Group::new(subject, modulus).unwrap();
        let handshake = day25::parse_in(&group, &format!("{card} {door}")).unwrap();
        let key = day25::part1(&handshake).unwrap();
        prop_assert_eq!(key, plain::transform(door, loops[0], modulus));
        prop_assert_eq!(key, plain::transform(card, loops[1], modulus));
    }

    #[test]
    fn any_loop_size_is_recovered(
        modulus in select(&LARGE_PRIMES),
        subject in 1..60_000_u32,
        loop_size: u32,
    ) {
        for group in [&Group::new(subject, modulus).unwrap(), Group::puzzle()] {
            let key = group.transform(group.subject(), loop_size);
            let found = group.loop_size(key).unwrap();
            prop_assert!(found <= loop_size && group.transform(group.subject(), found) == key);
        }
    }

    #[test]
    fn every_saved_form_gives_the_same(text in texts()) {
        check_saved_forms(&text, solve);
    }

    #[test]
    fn any_bytes_give_an_answer_or_an_error(
        text in texts(),
        at in 0..18_usize,
        cut in 0..18_usize,
        noise in vec(any::<u8>(), 0..4),
    ) {
        check_damaged(&text, at..at + cut, &noise, solve);
    }
}
