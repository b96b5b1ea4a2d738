//! The hash map that the days use: the standard one, with rustc-hash's faster hasher.

/// A hash map with a fast hasher. Make one with `HashMap::default()`.
pub type HashMap<K, V> = rustc_hash::FxHashMap<K, V>;
