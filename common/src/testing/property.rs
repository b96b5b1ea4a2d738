//! Checks on generated values.

use std::fmt::Debug;

use anyhow::Result;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{RngSeed, TestRunner};

use super::forms::{check_damaged, check_saved_forms};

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
    if let Err(failure) = outcome {
        panic!("{failure}");
    }
}

/// Makes [`check_saved_forms`] and [`check_damaged`] on generated, valid `texts`.
pub fn check_any_text<T: PartialEq + Debug>(
    texts: BoxedStrategy<String>,
    solve: fn(&str) -> Result<T>,
) {
    for_all(64, &texts, |text| check_saved_forms(&text, solve));
    for_all(256, (texts, damage()), |(text, (place, length, noise))| {
        let start = place.index(text.len());
        check_damaged(&text, start..start + length, &noise, solve);
    });
}

/// Where to cut, how many bytes, and what to put in their place.
fn damage() -> BoxedStrategy<(Index, usize, Vec<u8>)> {
    let punctuation = "[-#`~,:'()0-9a-z \r\n\u{200b}\u{301}]{0,4}".prop_map(String::into_bytes);
    let noise = prop_oneof![vec(any::<u8>(), 0..4), punctuation];
    (any::<Index>(), prop_oneof![0..3_usize, 0..99_usize], noise).boxed()
}
