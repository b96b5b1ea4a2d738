//! Choosing vector instructions at run time. Arm's need no choosing: they are always there.

#[cfg(feature = "testing")]
thread_local! {
    /// The widest vectors that this thread may use, so that the tests can try each width.
    pub static VECTOR_BITS: std::cell::Cell<u32> = 512.into();
}

/// Compiles `work`, and all that is inlined into it, for each instruction set, and runs the best
/// that the CPU has. Without wide vectors, passing the days takes far longer.
///
/// fearless_simd could choose with no `unsafe` of ours, but it is no quicker, and adds seconds to a
/// clean build.
#[inline(always)]
#[allow(unsafe_code)]
pub fn with_best_vectors<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    {
        #[target_feature(enable = "avx512bw")]
        fn with_avx512<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        #[target_feature(enable = "avx2")]
        fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }

        #[cfg(feature = "testing")]
        let allowed_bits = VECTOR_BITS.get();
        #[cfg(not(feature = "testing"))]
        let allowed_bits = 512;

        if allowed_bits >= 512 && is_x86_feature_detected!("avx512bw") {
            // SAFETY: the CPU has the one feature that the function needs.
            return unsafe { with_avx512(work) };
        } else if allowed_bits >= 256 && is_x86_feature_detected!("avx2") {
            // SAFETY: likewise.
            return unsafe { with_avx2(work) };
        }
    }
    work()
}
