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
fn lists_names_and_menus_are_taken_up_to_their_limits() {
    let food = |names| "a ".repeat(names) + "(contains)\n";
    DAY.run(&["--part", "1"], food(10_000).repeat(100)).prints("1000000\n");
    DAY.run(&[], food(10_001)).blames("1:1", "expected a list within the limit of 10000 names");
    DAY.run(&[], food(10_000).repeat(100) + &food(1))
        .blames("101:1", "expected no more than the limit of 1000000 names");
    DAY.run(&["--part", "1"], "a".repeat(1000) + "(contains)").prints("1\n");
    DAY.run(&[], "a".repeat(1001)).blames("1:1", "expected a name within the limit of 1000 bytes");
}

#[test]
#[cfg(target_os = "linux")]
fn the_largest_food_is_refused_within_a_gibibyte() {
    let capped = ["-c", "ulimit -v 1048576; exec \"$0\"", DAY.0];
    let food = "a ".repeat(33_000_000) + "(contains: x)";
    common::testing::Program("sh").run(&capped, food).blames("1:1", "expected a list within");
}
