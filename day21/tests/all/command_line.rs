//! The command line, and the README's account of it.

use crate::DAY;

#[test]
fn the_example_is_solved_by_the_shared_conventions() {
    DAY.check_conventions("example.txt", &[], &["5", "mxmxvkd,sqjhc,fvjkl"]);
}

#[test]
#[cfg(unix)]
fn the_readme_is_true() {
    DAY.check_readme("day21");
}

#[test]
fn an_allergen_that_only_a_matching_settles_is_not_called_undecided() {
    let outcome = DAY.run(&[], "oat rye (contains dairy, fish)\noat rye kale (contains soy)");
    outcome.fails(1, "Part 1: 0\n", "dairy may be in oat, rye\n  fish may be in oat, rye\n");
    assert!(!outcome.stderr.contains("soy"));
}

#[test]
fn long_lists_and_names_are_cut_short_in_messages() {
    let food: String = (0..500).map(|i| format!("{}{i} ", "x".repeat(500))).collect();
    let outcome = DAY.run(&["--part", "2"], food + "(contains soy)");
    outcome.fails(1, "", "..., and 488 more");
    assert!(outcome.stderr.len() < 1000);
}

#[test]
fn names_hold_no_control_characters_or_punctuation() {
    for name in ["oat\u{1b}", "oat\u{9b}", "oat\u{202e}", "oat;rye"] {
        DAY.run(&[], format!("{name} (contains soy)")).blames("1:4", "expected an ingredient");
    }
}

#[test]
fn allergens_are_taken_up_to_the_limit() {
    let menu = |count| (0..count).map(|i| format!("i{i} (contains a{i})\n")).collect::<String>();
    DAY.run(&["--part", "1"], menu(1000)).prints("0\n");
    DAY.run(&[], menu(1001)).blames("1001:1", "expected no more than the limit of 1000 allergens");
}

#[test]
#[cfg(target_os = "linux")]
fn the_working_needs_little_more_memory_than_the_answer() {
    let food: String = (0..1_000_000).map(|i| format!("n{i} ")).collect();
    let capped = ["-c", "ulimit -v 100000; \"$0\" --explain | head -c 32", DAY.0];
    common::testing::Program("sh")
        .run(&capped, food + "(contains soy)")
        .prints("candidates soy: n0 n1 n10 n100 n");
}
