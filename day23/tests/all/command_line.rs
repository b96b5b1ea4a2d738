//! The command line, and the README's account of it.

use crate::DAY;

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
    common::testing::Program("sh").run(&capped, "12345").fails(
        1,
        "",
        "not enough memory for 200000000 cups",
    );
}

#[test]
fn moves_are_listed_in_each_part_and_before_the_answers() {
    DAY.run(&["--from", "2", "--moves", "3", "--cups", "12", "example.txt"], "").prints(
        "move 2: current 2 lifted 8 9 1 destination 7
move 3: current 5 lifted 4 6 7 destination 3
move 2: current 2 lifted 8 9 1 destination 12
move 3: current 5 lifted 4 6 7 destination 3
Part 1: 34672589
Part 2: 12
",
    );
}

#[test]
fn a_list_that_starts_late_is_the_end_of_the_whole_list() {
    let run = |more: &[&str]| {
        let game = ["--part", "2", "--cups", "30000", "--moves", "400000", "example.txt"];
        DAY.run(&[&game, more].concat(), "").stdout
    };
    let (whole, late) = (run(&["--from", "1"]), run(&["--from", "399991"]));
    assert_eq!((whole.lines().count(), late.lines().count()), (400_001, 11));
    assert!(late.starts_with("move 399991: ") && whole.ends_with(&late));
    assert!(late.ends_with(&run(&[])));
    assert_eq!(run(&["--from", "400001"]), run(&[]));
    let explained = run(&["--from", "399991", "--explain"]);
    assert!(explained.lines().filter(|line| !line.starts_with(['g', 'a'])).eq(late.lines()));
}

#[test]
fn an_endless_list_stops_when_its_reader_does() {
    let moves = u64::MAX.to_string();
    DAY.run_into_closed_pipe(&["--from", "1", "--moves", &moves, "example.txt"]).prints("");
}
