//! The command line, and the README's account of it.

use common::testing::Program;

const DAY: Program = Program(env!("CARGO_BIN_EXE_day23"));

#[test]
fn the_example_is_solved_by_the_shared_conventions() {
    DAY.check_conventions("example.txt", &["--cups", "20", "--moves", "10"], &["92658374", "12"]);
}

#[test]
#[cfg(unix)]
fn the_readme_is_true() {
    DAY.check_readme("day23");
}

#[test]
fn the_example_has_the_puzzles_answers() {
    DAY.run(&["example.txt"], "").prints("Part 1: 67384529\nPart 2: 149245887792\n");
}

#[test]
fn thirty_cups_are_the_most_that_are_shown_whole() {
    let working = |cups| {
        DAY.run(&["--explain", "--part", "2", "--moves", "1", "--cups", cups], "12345").stdout
    };
    assert!(working("30").contains("move 1 destination: 30\n"));
    assert!(working("31").contains("after move 1 current: 5\n"));
}

#[test]
#[cfg(target_os = "linux")]
fn memory_that_cannot_be_had_is_an_error() {
    let capped = ["-c", "ulimit -v 300000; exec \"$0\" --part 2 --cups 200000000", DAY.0];
    Program("sh").run(&capped, "12345").fails(1, "", "not enough memory for 200000000 cups");
}
