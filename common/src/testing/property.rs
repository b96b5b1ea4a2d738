//! Checks on generated values.

use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};

/// Runs `check` on so many generated `values`, the same ones every time. If it panics, this panics
/// with the simplest value that fails.
#[track_caller]
pub fn for_all<S: Strategy>(cases: u32, values: S, check: impl Fn(S::Value)) {
    let rng_seed = RngSeed::Fixed(2020);
    let config = ProptestConfig { cases, rng_seed, failure_persistence: None, ..<_>::default() };
    let outcome = TestRunner::new(config).run(&values, |value| {
        check(value);
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}
