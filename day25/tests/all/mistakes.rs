//! The plain solver again, able to make each usual mistake, run on `tricky.txt`.

use common::testing::{answer_lines, check_mistakes};
use day25::{Group, MODULUS, SUBJECT};

use crate::plain;

/// What a solver knows once it has found one side's loop size.
#[derive(Clone, Copy)]
struct Side {
    own_key: u32,
    other_key: u32,
    loop_size: u32,
}

/// A way to get from there to a wrong answer, and some words from its row if it has one.
type Mistake = (&'static str, fn(Side) -> i64);

/// The plain loop would take millions of turns for each mistake, and other tests hold this to it.
fn power(subject: u32, loop_size: u32) -> i64 {
    Group::puzzle().transform(subject, loop_size).into()
}

const NAMED: [Mistake; 8] = [
    ("one too high", |side| power(side.other_key, side.loop_size + 1)),
    ("at the subject", |side| {
        i64::from(side.other_key) * power(side.other_key, side.loop_size) % i64::from(MODULUS)
    }),
    ("one too low", |side| power(side.other_key, side.loop_size - 1)),
    ("its own loop size", |side| power(side.own_key, side.loop_size)),
    ("7 as the subject", |side| power(SUBJECT, side.loop_size)),
    ("Prints the loop size", |side| side.loop_size.into()),
    ("unsigned 32", |side| {
        (0..side.loop_size)
            .fold(1, |value: u32, _| value.wrapping_mul(side.other_key) % MODULUS)
            .into()
    }),
    ("in signed 32", |side| {
        let (key, modulus) = (side.other_key as i32, MODULUS as i32);
        (0..side.loop_size).fold(1, |value: i32, _| value.wrapping_mul(key) % modulus).into()
    }),
];

const UNNAMED: [Mistake; 5] = [
    ("two too high", |side| power(side.other_key, side.loop_size + 2)),
    ("two too low", |side| power(side.other_key, side.loop_size - 2)),
    ("swaps the arguments", |side| power(side.loop_size, side.other_key)),
    ("one key to the power of the other", |side| power(side.own_key, side.other_key)),
    ("takes the loop size as the subject", |side| power(side.loop_size, side.loop_size)),
];

#[test]
fn each_mistake_gives_the_result_in_the_readme() {
    let text = include_str!("../../tricky.txt");
    let keys = Vec::from_iter(text.lines().map(|line| line.parse::<u32>().unwrap()));
    // A solver may find either side's loop size, so each mistake has two results.
    let sides = [0, 1].map(|side| {
        let loop_size = plain::loop_size(SUBJECT, keys[side], MODULUS).unwrap();
        Side { own_key: keys[side], other_key: keys[1 - side], loop_size }
    });
    assert!(sides.iter().all(|side| side.loop_size > 10_000_000), "a limit would not show");
    let right = [plain::transform(keys[1], sides[0].loop_size, MODULUS).to_string()];
    crate::DAY.run(&[], text).prints(&answer_lines(&right));

    let got = |(words, last_step): Mistake| {
        sides.map(|side| (words, format!("Part 1: {}", last_step(side))))
    };
    let unnamed = UNNAMED.into_iter().flat_map(got).map(|(words, got)| (words.into(), got));
    check_mistakes("You got", &right, NAMED.map(got).as_flattened(), &Vec::from_iter(unnamed));
}
