//! The short cuts, against the grammar and the rule, with each instruction set that the CPU has.

use common::testing::for_all;
use day24::internals::{Strips, scan_walks, walks};
use day24::{Grid, Hex, is_black_tomorrow};
use multiversion::multiversion;

use crate::plain::neighbour;

/// The value of an expression, compiled for each set in turn. Where the CPU lacks one, the
/// baseline stands in.
macro_rules! at_every_level {
    ($work:expr) => {
        [
            avx512(
                #[inline(always)]
                || $work,
            ),
            avx2(
                #[inline(always)]
                || $work,
            ),
            $work,
        ]
    };
}

#[multiversion(targets("x86_64+avx512vl+avx512bw+bmi2+popcnt"))]
fn avx512<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[multiversion(targets("x86_64+avx2+bmi2+popcnt"))]
fn avx2<T>(work: impl FnOnce() -> T) -> T {
    work()
}

/// Whether the short cut took the text. If it did, it must have read what the grammar does.
fn is_taken(text: &str) -> bool {
    let scanned = at_every_level!(scan_walks(text));
    assert!(scanned.iter().all(|ends| *ends == scanned[0]));
    scanned[0]
        .clone()
        .inspect(|ends| assert_eq!(walks(text).unwrap(), ("", ends.clone())))
        .is_some()
}

#[test]
fn plain_walks_are_read_as_the_grammar_reads_them() {
    for walk in ["([nsNS]?[ewEW]){1,100}", "([ns]?[ew][ ,]{1,2}){0,60}[ns]?[ew]"] {
        for_all(128, format!("({walk}(\n|\r\n|\r|, \n\n)){{0,5}}{walk}").as_str(), |text| {
            assert!(is_taken(&text))
        });
    }
    // These have the largest shares, and end on each side of a block's end.
    for (step, count) in
        ["e", "w", "sw", "ne"].into_iter().flat_map(|s| (1..99).map(move |n| (s, n)))
    {
        assert!(is_taken(&step.repeat(count)));
    }
}

#[test]
fn nothing_is_taken_that_the_grammar_refuses() {
    for_all(1024, "(([ns]?[ew]){0,45}([ns\n\r ,]|.)){1,3}[ew]", |text| _ = is_taken(&text));
    for_all(4096, "[ewewns ,\n]{0,7}[ew]", |text| _ = is_taken(&text));
    assert!(!is_taken("e\nn\ne") && !is_taken("ee w") && !is_taken("e\u{5}w"));
}

#[test]
fn the_circuit_follows_the_rule_in_every_neighbourhood() {
    // Each of the 128 patterns of a tile and its neighbours, in each row of a vector.
    let cases = (0..512_i32).map(|case| (case % 128, (5 * (case % 128), 5 * (case / 128))));
    let mut black = Grid::default();
    for (pattern, centre) in cases.clone() {
        let tiles = (0..6).map(|step| neighbour(centre, step)).chain([centre]);
        for (_, (q, r)) in tiles.enumerate().filter(|(bit, _)| pattern >> bit & 1 == 1) {
            black.flip(Hex { q, r });
        }
    }
    let next_days = at_every_level!({
        let mut strips = Strips::new(&black);
        strips.pass_days(1).map(|()| strips)
    });
    for strips in next_days {
        let tiles = Vec::from_iter(strips.unwrap().tiles());
        for (pattern, (q, r)) in cases.clone() {
            let expected = is_black_tomorrow(pattern >= 64, (pattern % 64).count_ones());
            assert_eq!(tiles.contains(&Hex { q, r }), expected, "{pattern:07b}");
        }
    }
}
