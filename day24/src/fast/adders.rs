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
    let batches = |first: usize| hint::black_box(&today[first..]).as_chunks::<ROWS>().0;
    let today = zip(batches(0), zip(batches(1), batches(2)));
    for (batch, (north, (black, south))) in zip(tomorrow.as_chunks_mut::<ROWS>().0, today) {
        let mut next = [0; ROWS];
        for row in 0..ROWS {
            next[row] = next_row(north[row], black[row], south[row]);
        }
        *batch = next;
        // Without this barrier the compiler packs batches together, and shuffles their rows.
        hint::black_box(());
    }
}

#[inline(always)]
fn next_row(north: u64, black: u64, south: u64) -> u64 {
    // Shifting the row that a neighbour is in lines it up with the tile.
    let neighbour = |which: usize| {
        let Some(&Hex { q, r }) = NEIGHBOURS.get(which) else { return 0 };
        [north, black, south][(1 + r) as usize] >> q.max(0) << (-q).max(0)
    };
    let (one_a, two_a) = add(neighbour(0), neighbour(1), neighbour(2));
    let (one_b, two_b) = add(neighbour(3), neighbour(4), neighbour(5));
    let (one_c, two_c) = add(neighbour(6), neighbour(7), neighbour(8));

    // The count picks one of the rule's outcomes. Those are constants, as is any neighbour that a
    // tile does not have, so most of the choices vanish as this compiles.
    let given = |count| choose(black, outcome(true, count), outcome(false, count));
    let from = |even| [given(even), given(even + 1), given(even + 2), given(even + 3)];
    let with_ones = |even| by_sum(one_a, one_b, one_c, from(even));
    by_sum(two_a, two_b, two_c, [with_ones(0), with_ones(2), with_ones(4), with_ones(6)])
}

/// The rule's outcome, in every bit. The rule is asked only about counts that can come up.
#[inline(always)]
fn outcome(is_black: bool, count: u32) -> u64 {
    u64::MAX * u64::from(count <= NEIGHBOURS.len() as u32 && is_black_tomorrow(is_black, count))
}

/// Adds three bits in every position, giving the ones and the twos.
#[inline(always)]
fn add(a: u64, b: u64, c: u64) -> (u64, u64) {
    (a ^ b ^ c, (a & b) | ((a ^ b) & c))
}

/// Takes each bit from the word that `a + b + c` picks in that position.
#[inline(always)]
fn by_sum(a: u64, b: u64, c: u64, [zero, one, two, three]: [u64; 4]) -> u64 {
    let by_pair = |zero, one, two| choose(a | b, choose(a & b, two, one), zero);
    choose(c, by_pair(one, two, three), by_pair(zero, one, two))
}

/// Takes each bit from `yes` where `condition` has a 1, and from `no` elsewhere.
#[inline(always)]
fn choose(condition: u64, yes: u64, no: u64) -> u64 {
    (condition & yes) | (!condition & no)
}
