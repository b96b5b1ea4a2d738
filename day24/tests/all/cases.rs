//! Small inputs that tell the right rules from the usual wrong ones, and bad input.

use crate::DAY;

#[test]
fn w_and_ww_are_different_tiles() {
    DAY.run(&[], "w\nww\n").prints("Part 1: 2\nPart 2: 1666\n");
}

#[test]
fn no_tile_stays_black() {
    DAY.run(&[], "e\nnese\n").prints("Part 1: 0\nPart 2: 0\n");
}

#[test]
fn a_walk_back_to_the_reference_tile() {
    DAY.run(&[], "nenwswse\ne\n").prints("Part 1: 2\nPart 2: 1666\n");
}

#[test]
fn steps_typed_apart() {
    DAY.run(&[], "e, se ne\nw,w\nw\n").prints("Part 1: 3\nPart 2: 1666\n");
}

#[test]
fn walks_of_300_steps() {
    let walks = ["e".repeat(300), "e".repeat(301), "nw".repeat(300), "nw".repeat(299)];
    DAY.run(&[], walks.join("\n")).prints("Part 1: 4\nPart 2: 3332\n");
}

#[test]
fn two_patterns_that_meet() {
    let far = "e".repeat(70);
    DAY.run(&[], format!("e\nee\n{far}\n{far}se\n")).prints("Part 1: 4\nPart 2: 3310\n");
}

#[test]
fn with_0_days() {
    DAY.run(&["--days", "0"], "e\nee\nnw\n").prints("Part 1: 3\nPart 2: 3\n");
}

#[test]
fn with_1_day() {
    DAY.run(&["--days", "1"], "e\nee\nnw\n").prints("Part 1: 3\nPart 2: 6\n");
}

#[test]
fn with_5_days() {
    DAY.run(&["--days", "5"], "e\nee\nnw\n").prints("Part 1: 3\nPart 2: 18\n");
}

#[test]
fn with_250_days() {
    DAY.run(&["--days", "250"], "e\nee\nnw\n").prints("Part 1: 3\nPart 2: 13284\n");
}

#[test]
fn more_days_than_the_limit() {
    DAY.run(&["--days", "99999999999"], "e\n").fails(
        2,
        "",
        "invalid value '99999999999' for '--days <N>'",
    );
}

#[test]
fn the_log_in_notice_saved_in_place_of_the_input() {
    DAY.run(&[], "Puzzle inputs differ by user.  Please log in to get your puzzle input.\n")
        .blames("1:1", "expected a step: e, se, sw, w, nw or ne");
}

#[test]
fn day_25s_input() {
    DAY.run(&[], "343\n49\n").blames("1:1", "expected a step: e, se, sw, w, nw or ne");
}

#[test]
fn north_is_not_a_step() {
    DAY.run(&[], "e\nenn\n").blames("2:2", "expected a step: e, se, sw, w, nw or ne");
}

#[test]
fn a_line_that_ends_inside_a_step() {
    DAY.run(&[], "e\nwws\nw\n").blames("2:3", "expected a step: e, se, sw, w, nw or ne");
}

#[test]
fn a_stray_letter() {
    DAY.run(&[], "e\nw\neex\n").blames("3:3", "expected a step: e, se, sw, w, nw or ne");
}

#[test]
fn several_walks_on_one_line() {
    for (line, place) in
        [("nenwswse esew", "1:10"), ("ee,ww", "1:4"), ("e se sww", "1:6"), ("e ww", "1:3")]
    {
        DAY.run(&[], line)
            .blames(place, "expected one walk on each line, but this looks like several");
    }
}

#[test]
fn a_comma_after_a_walk() {
    DAY.run(&["--part", "1"], "esew,\ne, se,\n").prints("2\n");
}

#[test]
fn a_mistyped_walk_on_the_line_of_a_fence() {
    DAY.run(&[], "```neswx\ne\nw\n```\n").blames("1:8", "expected a step");
}

#[test]
fn a_line_separator_is_not_a_space() {
    DAY.run(&[], "e\u{2028}w\n").blames("1:2", "expected a step");
}

#[test]
fn the_caret_stands_under_the_fault() {
    let quote = |text: &str| DAY.run(&[], text).stderr.split_once('\n').unwrap().1.to_owned();
    assert_eq!(quote("e\nw\neex"), "  |\n3 | eex\n  |   ^\n");
    assert_eq!(quote("\u{3000}e\u{7}w"), "  |\n1 | \\u{3000}e\\u{7}w\n  |          ^\n");
    let (long, shown) = ("e".repeat(500), "e".repeat(36));
    let expected = format!("  |\n1 | ...e{shown}x{}...\n  | {:40}^\n", &shown[1..], "");
    assert_eq!(quote(&format!("{long}x{long}")), expected);
}
