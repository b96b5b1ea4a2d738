//! Small inputs that tell the right rules from the usual wrong ones, and bad input.

use crate::DAY;

#[test]
fn the_largest_loop_size() {
    DAY.run(&[], "14429448\n343\n").prints("Part 1: 10601227\n");
}

#[test]
fn small_loop_sizes() {
    DAY.run(&[], "3446706\n3925715\n").prints("Part 1: 13179545\n");
}

#[test]
fn a_key_of_1() {
    DAY.run(&[], "1\n3925715\n").prints("Part 1: 1\n");
}

#[test]
fn both_keys_on_one_line() {
    DAY.run(&[], "343 49\n").prints("Part 1: 117649\n");
}

#[test]
fn equal_keys() {
    DAY.run(&[], "20201226\n20201226\n").prints("Part 1: 20201226\n");
}

#[test]
fn another_group() {
    DAY.run(&["--subject", "5", "--modulus", "23"], "8\n19\n").prints("Part 1: 2\n");
}

#[test]
fn a_subject_that_generates_a_subgroup() {
    DAY.run(&["--subject", "2", "--modulus", "23"], "4\n13\n").prints("Part 1: 8\n");
}

#[test]
fn a_group_order_that_is_a_prime_power() {
    DAY.run(&["--subject", "3", "--modulus", "65537"], "12345\n54321\n").prints("Part 1: 1394\n");
}

#[test]
fn a_key_that_no_loop_size_produces() {
    DAY.run(&["--subject", "2", "--modulus", "23"], "5\n13\n")
        .blames("1:1", "expected a public key, but 5 is no power of 2 modulo 23");
}

#[test]
fn a_32_bit_safe_prime() {
    DAY.run(&["--subject", "5", "--modulus", "4294967087"], "1544325498\n1600025443\n")
        .prints("Part 1: 2544744005\n");
}

#[test]
fn a_modulus_that_is_not_prime() {
    DAY.run(&["--subject", "2", "--modulus", "21"], "2\n4\n").fails(
        2,
        "",
        "the modulus must be prime, and 21 is not",
    );
}

#[test]
fn the_log_in_notice_saved_in_place_of_the_input() {
    DAY.run(&[], "Puzzle inputs differ by user.  Please log in to get your puzzle input.\n")
        .blames("1:1", "expected the first public key, the card's: a number from 1 to 20201226");
}

#[test]
fn day_24s_input() {
    DAY.run(&[], "nwwse\nsee\n")
        .blames("1:1", "expected the first public key, the card's: a number from 1 to 20201226");
}

#[test]
fn key_0() {
    DAY.run(&[], "0\n5\n")
        .blames("1:1", "expected the first public key, the card's: a number from 1 to 20201226");
}

#[test]
fn the_second_key_is_the_modulus() {
    DAY.run(&[], "343\n20201227\n")
        .blames("2:1", "expected the second public key, the door's: a number from 1 to 20201226");
}

#[test]
fn one_key() {
    DAY.run(&[], "343\n")
        .blames("1:4", "expected the second public key, the door's: a number from 1 to 20201226");
}

#[test]
fn three_keys() {
    DAY.run(&[], "343\n49\n7\n")
        .blames("3:1", "expected the end of the input after the two public keys");
}

#[test]
fn a_key_too_large_for_any_integer() {
    DAY.run(&[], "999999999999999999999999999999\n49\n")
        .blames("1:1", "expected the first public key, the card's: a number from 1 to 20201226");
}

#[test]
fn day_25_has_no_part_2() {
    DAY.run(&["--part", "2"], "343\n49\n").fails(2, "", "this day has no part 2");
}
