//! The rule as a circuit, which serves every tile in a row at once.
//!
//! A row is a word, with higher bits further east, and later rows are further south. The black
//! neighbours are added in threes, each of which gives a word of ones and a word of twos.

use std::hint;
use std::iter::zip;

use common::hex::Hex;

use crate::rule::{NEIGHBOURS, is_black_tomorrow};

/// Rows are changed this many at a time, which fills the widest vector.
pub const ROWS: usize = 8;

/// Fills `tomorrow`, a whole number of batches, from `today`, which has a row more at each end.
#[inline(always)]
pub fn pass_day(today: &[u64], tomorrow: &mut [u64]) {
    // If the compiler saw that these overlap, it would load one and shuffle it into the other two.
    let batches_from = |first: usize| hint::black_box(&today[first..]).as_chunks::<ROWS>().0;
    let today = zip(batches_from(0), zip(batches_from(1), batches_from(2)));
    let tomorrow = tomorrow.as_chunks_mut::<ROWS>().0;
    for (batch, (north, (own, south))) in zip(tomorrow, today) {
        let mut next = [0; ROWS];
        for row in 0..ROWS {
            next[row] = next_row(north[row], own[row], south[row]);
        }
        *batch = next;
        // Without this barrier the compiler packs batches together, and shuffles their rows.
        hint::black_box(());
    }
}

/// A row as it will be tomorrow, given its `own` tiles and the rows on each side.
#[inline(always)]
fn next_row(north: u64, own: u64, south: u64) -> u64 {
    let neighbour = |which| neighbours_of_row(which, [north, own, south]);
    let a = add(neighbour(0), neighbour(1), neighbour(2));
    let b = add(neighbour(3), neighbour(4), neighbour(5));
    let c = add(neighbour(6), neighbour(7), neighbour(8));

    // A tile's count is twice the sum of its twos, plus the sum of its ones. Those two sums pick
    // one of the rule's outcomes. The outcomes are constants, as is any neighbour that a tile does
    // not have, so most of the choices vanish as this compiles.
    let given_count = |count| choose(own, outcome(true, count), outcome(false, count));
    let given_twos = |twos: u32| {
        let given_ones = |ones: u32| given_count(2 * twos + ones);
        by_sum(a.ones, b.ones, c.ones, [given_ones(0), given_ones(1), given_ones(2), given_ones(3)])
    };
    by_sum(a.twos, b.twos, c.twos, [given_twos(0), given_twos(1), given_twos(2), given_twos(3)])
}

/// For each tile in the middle of three rows, whether its neighbour number `which` is black.
///
/// A neighbour that the rule does not have is always white.
#[inline(always)]
fn neighbours_of_row(which: usize, rows: [u64; 3]) -> u64 {
    let Some(&Hex { q, r }) = NEIGHBOURS.get(which) else { return 0 };
    let row = rows[(1 + r) as usize];
    // Shifting the row that the neighbours are in lines each one up with its tile.
    if q >= 0 { row >> q } else { row << -q }
}

/// The rule's outcome, in every bit. The rule is asked only about counts that can come up.
#[inline(always)]
fn outcome(is_black: bool, count: u32) -> u64 {
    let can_come_up = count <= NEIGHBOURS.len() as u32;
    if can_come_up && is_black_tomorrow(is_black, count) { u64::MAX } else { 0 }
}

/// A number from 0 to 3 for each tile of a row, as its two binary digits.
struct Sum {
    ones: u64,
    twos: u64,
}

/// A full adder: adds three bits in every position.
#[inline(always)]
fn add(a: u64, b: u64, c: u64) -> Sum {
    Sum { ones: a ^ b ^ c, twos: (a & b) | ((a ^ b) & c) }
}

/// Takes each bit from the word that `a + b + c` picks in that position.
#[inline(always)]
fn by_sum(a: u64, b: u64, c: u64, [zero, one, two, three]: [u64; 4]) -> u64 {
    let by_a_and_b = |neither, either, both| choose(a | b, choose(a & b, both, either), neither);
    choose(c, by_a_and_b(one, two, three), by_a_and_b(zero, one, two))
}

/// Takes each bit from `yes` where `condition` has a 1, and from `no` elsewhere.
#[inline(always)]
fn choose(condition: u64, yes: u64, no: u64) -> u64 {
    (condition & yes) | (!condition & no)
}
