//! The standard hash map and set, with rustc-hash's faster hasher.

/// A hash map with a fast hasher. Make one with `HashMap::default()`.
pub type HashMap<K, V> = rustc_hash::FxHashMap<K, V>;

/// A hash set with a fast hasher. Make one with `HashSet::default()`.
pub type HashSet<T> = rustc_hash::FxHashSet<T>;
