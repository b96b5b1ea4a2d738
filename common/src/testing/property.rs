//! Checks on generated values.

use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};

/// Runs `check` on so many generated `values`, the same ones every time. If it panics, this panics
/// with the simplest value that fails.
#[track_caller]
pub fn for_all<S: Strategy>(cases: u32, values: S, check: impl Fn(S::Value)) {
    let config = ProptestConfig {
        cases,
        // Any fixed seed will do. With one, there is no need to save failures in files.
        rng_seed: RngSeed::Fixed(2020),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let outcome = TestRunner::new(config).run(&values, |value| {
        check(value);
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}
