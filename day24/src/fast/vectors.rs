//! Choosing vector instructions at run time. Arm's need no choosing: they are always there.

use multiversion::multiversion;

#[cfg(feature = "testing")]
thread_local! {
    /// The widest vectors that this thread may use, so that the tests can try each width.
    pub static VECTOR_BITS: std::cell::Cell<u32> = 512.into();
}

/// Compiles `work`, and all that is inlined into it, for each instruction set, and runs the best
/// that the CPU has.
#[inline(always)]
pub fn with_best_vectors<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(feature = "testing")]
    match VECTOR_BITS.get() {
        128 => return work(),
        256 => return up_to_256_bits(work),
        _ => {}
    }
    up_to_512_bits(work)
}

#[multiversion(targets("x86_64+avx512vl+avx512bw+bmi2", "x86_64+avx2+bmi2"))]
fn up_to_512_bits<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[cfg(feature = "testing")]
#[multiversion(targets("x86_64+avx2+bmi2"))]
fn up_to_256_bits<T>(work: impl FnOnce() -> T) -> T {
    work()
}
