//! The rule as a circuit, which serves every tile in a row at once.
//!
//! A row is a word, with higher bits further east, and later rows are further south. The count of
//! black neighbours is held in four words, as `one_a + one_b + 2 * (two_a + two_b)`.
//!
//! With the rule applied to each tile in turn, the day takes 65 times as long.

use std::hint;

use crate::rule::is_black_tomorrow;

/// Rows are changed this many at a time, which fills an AVX2 vector.
pub const ROWS: usize = 4;

const _: () = assert!(!is_black_tomorrow(false, 0), "the floor would have endless black tiles");

/// Passes a day, in place: `rows[i]` becomes the next state of `rows[i + 1]`. So the pattern moves
/// up by a row, and the last two rows are only read. The others must number a multiple of [`ROWS`].
#[inline(always)]
pub fn pass_day(mut rows: &mut [u64]) {
    while let Some(batch) = rows.first_chunk_mut::<{ ROWS + 2 }>() {
        let today = *batch;
        for row in 0..ROWS {
            batch[row] = next_row(today[row], today[row + 1], today[row + 2]);
        }
        rows = &mut rows[ROWS..];
        // Without this barrier the compiler packs four batches together, and shuffles their rows,
        // which adds 30% to the time.
        hint::black_box(());
    }
}

#[inline(always)]
fn next_row(north: u64, black: u64, south: u64) -> u64 {
    // North-west, north-east and east; then south-east, south-west and west.
    let (one_a, two_a) = add(north, north >> 1, black >> 1);
    let (one_b, two_b) = add(south, south << 1, black << 1);

    // The count picks one of the rule's outcomes. Those are constants, so most of the choices
    // vanish as this compiles.
    let given = |count| choose(black, outcome(true, count), outcome(false, count));
    let with_ones = |even| by_sum(one_a, one_b, [given(even), given(even + 1), given(even + 2)]);
    by_sum(two_a, two_b, [with_ones(0), with_ones(2), with_ones(4)])
}

/// The rule's outcome, in every bit.
#[inline(always)]
fn outcome(is_black: bool, count: u32) -> u64 {
    if is_black_tomorrow(is_black, count) { u64::MAX } else { 0 }
}

/// Adds three bits in every position, giving the ones and the twos.
#[inline(always)]
fn add(a: u64, b: u64, c: u64) -> (u64, u64) {
    (a ^ b ^ c, (a & b) | ((a | b) & c))
}

/// Takes each bit from the word that `a + b` picks in that position.
#[inline(always)]
fn by_sum(a: u64, b: u64, [zero, one, two]: [u64; 3]) -> u64 {
    choose(a | b, choose(a & b, two, one), zero)
}

/// Takes each bit from `yes` where `condition` has a 1, and from `no` elsewhere.
#[inline(always)]
fn choose(condition: u64, yes: u64, no: u64) -> u64 {
    (condition & yes) | (!condition & no)
}
