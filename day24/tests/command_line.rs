//! The command line, and the README's account of it.

use common::testing::Program;

const DAY: Program = Program(env!("CARGO_BIN_EXE_day24"));

#[test]
fn the_example_is_solved_by_the_shared_conventions() {
    DAY.check_conventions("example.txt", &[], &["10", "2208"]);
}

#[test]
#[cfg(unix)]
fn the_readme_is_true() {
    DAY.check_readme("day24");
}
