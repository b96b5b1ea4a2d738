//! Small inputs that tell the right rules from the usual wrong ones, and bad input.

use crate::DAY;

#[test]
fn five_cups() {
    DAY.run(&[], "41532\n").prints("Part 1: 5324\nPart 2: 437321890944\n");
}

#[test]
fn cup_1_first() {
    DAY.run(&[], "198765432\n").prints("Part 1: 65439872\nPart 2: 169725293850\n");
}

#[test]
fn labels_typed_apart() {
    DAY.run(&["--part", "1"], "7, 2, 9 4 1 8 3 6 5\n").prints("62589473\n");
}

#[test]
fn with_10_moves() {
    DAY.run(&["--moves", "10", "--part", "1"], "729418365\n").prints("49587263\n");
}

#[test]
fn no_moves() {
    DAY.run(&["--moves", "0"], "729418365\n").prints("Part 1: 83657294\nPart 2: 24\n");
}

#[test]
fn with_20_cups() {
    DAY.run(&["--cups", "20", "--moves", "1000"], "729418365\n")
        .prints("Part 1: 95326478\nPart 2: 22\n");
}

#[test]
fn as_many_cups_as_labels() {
    DAY.run(&["--cups", "5", "--moves", "77"], "41532\n").prints("Part 1: 5342\nPart 2: 15\n");
}

#[test]
fn with_300007_cups_well_mixed() {
    DAY.run(&["--cups", "300007", "--moves", "4000001", "--part", "2"], "729418365\n")
        .prints("12612223989\n");
}

#[test]
fn fewer_cups_than_labels() {
    DAY.run(&["--cups", "6", "--part", "2"], "729418365\n").fails(
        1,
        "",
        "part 2: 6 cups are too few for the input's 9 labels",
    );
}

#[test]
fn more_cups_than_the_limit() {
    DAY.run(&["--cups", "99999999999"], "729418365\n").fails(
        2,
        "",
        "invalid value '99999999999' for '--cups <N>'",
    );
}

#[test]
fn the_log_in_notice_saved_in_place_of_the_input() {
    DAY.run(&[], "Puzzle inputs differ by user.  Please log in to get your puzzle input.\n")
        .blames("1:1", "expected a cup's label, a digit from 1 to 9");
}

#[test]
fn day_24s_input() {
    DAY.run(&[], "nwwse\nsee\n").blames("1:1", "expected a cup's label, a digit from 1 to 9");
}

#[test]
fn a_label_twice() {
    DAY.run(&[], "381925463\n").blames("1:9", "expected a new label, but there is already a cup 3");
}

#[test]
fn label_0() {
    DAY.run(&[], "301245\n").blames("1:2", "expected a cup's label, a digit from 1 to 9");
}

#[test]
fn a_label_missing() {
    DAY.run(&[], "123457\n").blames("1:1", "expected the labels 1 to 6, but there is no cup 6");
}

#[test]
fn four_cups() {
    DAY.run(&[], "2143\n").blames("1:1", "expected at least 5 cups, but found 4");
}

#[test]
fn labels_with_separators_are_whole_numbers() {
    DAY.run(&[], "3 12 4 5").blames("1:3", "the label 12 is above 9");
    DAY.run(&[], "7 2 9 4 1 8 3 6 5 10").blames("1:19", "the label 10 is above 9");
    DAY.run(&[], "3891\n25467").blames("1:1", "the label 3891 is above 9");
    DAY.run(&[], format!("1 {}", "9".repeat(99))).blames("1:3", "the label 9999");
}
