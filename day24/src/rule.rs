//! One day's rule, applied to whole rows of tiles at once.

use std::collections::TryReserveError;

use common::grid::{Evolution, Grid, ROW_BATCH};
use fearless_simd::{Level, dispatch, prelude::*, u64x4};

/// Changes the `black` tiles over as many `days` as one [`Evolution::pass`] can run.
pub fn pass_days(
    level: Level,
    evolution: &mut Evolution,
    black: &mut Grid,
    days: usize,
) -> Result<(), TryReserveError> {
    dispatch!(level, simd => evolution.pass(
        black,
        days,
        #[inline(always)]
        |today, tomorrow| next_rows(simd, today, tomorrow),
    ))
}

/// Sets each row of `tomorrow` from three rows of `today`.
#[inline(always)]
fn next_rows<S: Simd>(simd: S, today: &[u64], tomorrow: &mut [u64]) {
    let from = |row: usize| today[row..].as_chunks::<ROW_BATCH>().0;
    for (((north, black), south), next) in
        from(0).iter().zip(from(1)).zip(from(2)).zip(tomorrow.as_chunks_mut::<ROW_BATCH>().0)
    {
        let north = u64x4::from_slice(simd, north);
        let black = u64x4::from_slice(simd, black);
        let south = u64x4::from_slice(simd, south);

        // The count of black neighbours is `one_a + one_b + 2 * (two_a + two_b)`.
        let (one_a, two_a) = add(north, north >> 1, black >> 1);
        let (one_b, two_b) = add(south, south << 1, black << 1);

        let one_or_two_from_ones = (one_a | one_b) & !(two_a | two_b);
        let two_from_ones = one_a & one_b;
        let two_from_twos = (two_a ^ two_b) & !(one_a | one_b);
        (one_or_two_from_ones & (black | two_from_ones) | two_from_twos).store_slice(next);
    }
}

/// Adds three bits in every position, giving the ones and the twos.
#[inline(always)]
fn add<S: Simd>(a: u64x4<S>, b: u64x4<S>, c: u64x4<S>) -> (u64x4<S>, u64x4<S>) {
    (a ^ b ^ c, (a & b) | ((a ^ b) & c))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_instruction_set_follows_the_rule_in_every_neighbourhood() {
        for level in crate::levels() {
            for (pattern, row) in (0..1 << 9).flat_map(|p| (0..8).map(move |row| (p, row))) {
                let (mut today, mut tomorrow) = ([0; 10], [0; 8]);
                today[row..row + 3].copy_from_slice(&[pattern & 7, pattern >> 3 & 7, pattern >> 6]);
                dispatch!(level, simd => next_rows(simd, &today, &mut tomorrow));

                let black = pattern & 0b000_010_000 != 0;
                let neighbours = (pattern & 0b011_101_110).count_ones();
                let expected = neighbours == 2 || (black && neighbours == 1);
                assert_eq!(tomorrow[row] & 0b010 != 0, expected, "{level:?}, {pattern:09b}");
            }
        }
    }
}
