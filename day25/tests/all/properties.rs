//! Generated groups and keys, against the plain solver.

use anyhow::Result;
use common::testing::{check_any_text, for_all};
use day25::{Group, MODULUS, SUBJECT};
use proptest::prelude::*;
use proptest::sample::select;

use crate::plain;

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

#[test]
fn both_sides_of_a_handshake_get_the_plain_solvers_key() {
    let cases = (select(&LARGE_PRIMES), SUBJECT..SUBJECT + 4, [0..200_000_u32, 0..200_000]);
    for_all(64, cases, |(modulus, subject, loops)| {
        let [card, door] = loops.map(|loop_size| plain::transform(subject, loop_size, modulus));
        let group = Group::new(subject, modulus).unwrap();
        let handshake = day25::parse_in(&group, &format!("{card} {door}")).unwrap();
        assert_eq!([handshake.card_key(), handshake.door_key()], [card, door]);
        let key = day25::part1(&handshake).unwrap();
        assert_eq!(key, plain::transform(door, loops[0], modulus));
        assert_eq!(key, plain::transform(card, loops[1], modulus));
    });
}

#[test]
fn any_loop_size_is_recovered_in_any_group() {
    let near_a_prime = prop_oneof![select(&LARGE_PRIMES), 60_000..u32::MAX, 60_000..9_000_000_u32];
    for_all(256, (near_a_prime, 1..50_000_u32, any::<u32>()), |(near, subject, loop_size)| {
        let group = (0..=near).rev().find_map(|modulus| Group::new(subject, modulus).ok());
        for group in [&group.unwrap(), Group::puzzle()] {
            let key = group.transform(group.subject(), loop_size);
            let found = group.loop_size(key).unwrap();
            assert!(found <= loop_size && group.transform(group.subject(), found) == key);
        }
    });
}

#[test]
fn a_value_above_the_modulus_is_transformed_as_its_remainder_is() {
    for modulus in [2, 3, MODULUS, 4_294_967_291] {
        let group = Group::new(SUBJECT, modulus).unwrap();
        for (value, loop_size) in [(u32::MAX, 3), (modulus, 2), (0, 0)] {
            let expected = plain::transform(value, loop_size, modulus);
            assert_eq!(group.transform(value, loop_size), expected);
        }
    }
}

#[test]
fn saved_forms_give_the_same_and_damage_gives_an_error_or_an_answer() {
    check_any_text(texts().boxed(), solve);
}
