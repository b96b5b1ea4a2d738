//! The command line, and the README's account of it.

use crate::DAY;

#[test]
fn the_example_is_solved_by_the_shared_conventions() {
    DAY.check_conventions("example.txt", &[], &["14897079"]);
}

#[test]
#[cfg(unix)]
fn the_readme_is_true() {
    DAY.check_readme("day25");
}

#[test]
fn either_key_may_be_the_one_outside_the_group() {
    let group = ["--subject", "2", "--modulus", "23"];
    DAY.run(&group, "13\n5\n").blames("2:1", "expected a public key, but 5 is no power of 2");
}

#[test]
fn a_group_needs_a_prime_that_does_not_divide_the_subject() {
    DAY.run(&["--modulus", "7"], "1 1").fails(2, "", "multiple of the modulus");
    DAY.run(&["--modulus", "2"], "1 1").prints("Part 1: 1\n");
    for modulus in ["0", "1", "4294967295", "4294967296"] {
        DAY.run(&["--modulus", modulus], "1 1").fails(2, "", "modulus");
    }
}

#[test]
fn a_comma_could_be_inside_a_key_and_is_refused() {
    for keys in ["343,49", "343, 49", "343 49,", "5,764,801\n17,807,724"] {
        DAY.run(&[], keys).fails(
            1,
            "",
            "no comma: one could stand between them, or mark the thousands",
        );
    }
}
