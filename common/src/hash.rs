//! The standard hash map and set with rustc-hash's faster hasher, and a hash for other tables.

/// A hash map with a fast hasher. Make one with `HashMap::default()`.
pub type HashMap<K, V> = rustc_hash::FxHashMap<K, V>;

/// A hash set with a fast hasher. Make one with `HashSet::default()`.
pub type HashSet<T> = rustc_hash::FxHashSet<T>;

/// Fibonacci hashing: multiplies by 2^64 divided by the golden ratio.
///
/// Only the result's high bits depend on every bit of the key, so pick a slot by those.
#[inline(always)]
pub const fn fibonacci(key: u64) -> u64 {
    key.wrapping_mul(0x9e37_79b9_7f4a_7c15)
}
