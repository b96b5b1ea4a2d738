//! Reading walks and passing days, in loops that the compiler turns into vector code.

mod adders;
mod runs;
mod scan;
mod strips;

use std::collections::TryReserveError;

use common::hex::Hex;
use multiversion::multiversion;

pub use runs::DAYS_PER_PASS;
pub use scan::scan_walks;
pub use strips::Strips;

/// Where each walk ends, if the text is plain enough for [`scan_walks`].
pub fn plain_walks(text: &str) -> Option<Vec<Hex>> {
    with_best_vectors(
        #[inline(always)]
        || scan_walks(text),
    )
}

/// Moves the floor on by at most [`DAYS_PER_PASS`] days. If memory runs out, it stays as it was.
pub fn pass_days(black: &mut Strips, days: u32) -> Result<(), TryReserveError> {
    with_best_vectors(
        #[inline(always)]
        || black.pass_days(days),
    )
}

/// Compiles `work`, and all that is inlined into it, for each instruction set, and runs the best
/// that the CPU has. Arm's vectors need no choosing: they are always there.
///
/// Without this, the day takes 2.1 times as long.
#[multiversion(targets("x86_64+avx512vl+avx512bw+bmi2+popcnt", "x86_64+avx2+bmi2+popcnt"))]
fn with_best_vectors<T>(work: impl FnOnce() -> T) -> T {
    work()
}
