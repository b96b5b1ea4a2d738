//! The plain solver again, able to make each usual mistake, run on `tricky.txt`.

use std::collections::BTreeSet;

use common::testing::{answer_lines, check_mistakes};
use day25::{MODULUS, SUBJECT};

use crate::plain::{loop_size, transform};

fn transform_in_32_bits(subject: u32, loop_size: u32) -> u32 {
    (0..loop_size).fold(1, |value: u32, _| value.wrapping_mul(subject) % MODULUS)
}

#[test]
fn each_mistake_gives_the_result_in_the_readme() {
    let text = include_str!("../../tricky.txt");
    let keys = Vec::from_iter(text.lines().map(|line| line.parse::<u32>().unwrap()));
    let loops = [0, 1].map(|side| loop_size(SUBJECT, keys[side], MODULUS).unwrap());
    let right = transform(keys[1], loops[0], MODULUS);
    crate::DAY.run(&[], text).prints(&answer_lines(&[right]));
    assert!(loops.iter().all(|&loop_size| loop_size > 10_000_000), "a limit would not show");

    // A solver may find either side's loop size, so most mistakes have two results.
    let mut seen = BTreeSet::from([right]);
    let mut got = |last_step: fn(u32, u32, u32) -> u32| {
        let [card, door] = [0, 1].map(|side| last_step(keys[side], keys[1 - side], loops[side]));
        assert!(seen.insert(card) && seen.insert(door));
        format!("{card} or {door}")
    };
    check_mistakes(&[
        ("one too high", got(|_, other, loops| transform(other, loops + 1, MODULUS))),
        ("one too low", got(|_, other, loops| transform(other, loops - 1, MODULUS))),
        ("its own loop size", got(|own, _, loops| transform(own, loops, MODULUS))),
        ("7 as the subject", got(|_, _, loops| transform(SUBJECT, loops, MODULUS))),
        ("32 bits", got(|_, other, loops| transform_in_32_bits(other, loops))),
        ("too soon", "No loop size".into()),
    ]);
}
