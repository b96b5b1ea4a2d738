//! Numbering names, so that everything after the parser compares integers.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::fmt;

use common::hash::HashMap;

/// A name as it was typed. It displays, compares and sorts as if in lower case.
#[derive(Clone, Copy, Debug)]
pub struct Name<'a>(pub &'a str);

impl<'a> Name<'a> {
    pub fn lower_case(self) -> Cow<'a, str> {
        if self.0.bytes().any(|byte| byte.is_ascii_uppercase()) {
            self.0.to_ascii_lowercase().into()
        } else {
            self.0.into()
        }
    }
}

impl Ord for Name<'_> {
    fn cmp(&self, other: &Self) -> Ordering {
        let lower_case = |name: &Self| name.0.bytes().map(|byte| byte.to_ascii_lowercase());
        lower_case(self).cmp(lower_case(other))
    }
}

impl PartialOrd for Name<'_> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Name<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.0.eq_ignore_ascii_case(other.0)
    }
}

impl Eq for Name<'_> {}

impl fmt::Display for Name<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.lower_case())
    }
}

/// The longest name that fits in a [`Packed`].
pub const SHORT: usize = 8;

/// All the bytes of a short name, in lower case, the first lowest. It is the name and not a hash
/// of it, so equal numbers mean equal names.
pub type Packed = u64;

/// Gives each different name the next number, from 0.
#[derive(Debug)]
pub struct Numbering<'a> {
    short: HashMap<Packed, u32>,
    long: HashMap<Cow<'a, str>, u32>,
    /// The names, by number.
    pub names: Vec<Name<'a>>,
}

impl<'a> Numbering<'a> {
    pub fn with_capacity(names: usize) -> Self {
        Self {
            short: HashMap::with_capacity_and_hasher(names, Default::default()),
            long: HashMap::default(),
            names: Vec::with_capacity(names),
        }
    }

    pub fn number(&mut self, name: &'a str) -> u32 {
        if name.len() <= SHORT {
            let bytes = name.bytes().rev().map(|byte| byte.to_ascii_lowercase());
            let packed = bytes.fold(0, |packed, byte| packed << 8 | Packed::from(byte));
            return self.number_short(packed, || name);
        }
        *self.long.entry(Name(name).lower_case()).or_insert_with(|| add(&mut self.names, name))
    }

    /// The number of a name that is already packed. Its text is only needed if it is new.
    #[inline(always)]
    pub fn number_short(&mut self, packed: Packed, name: impl FnOnce() -> &'a str) -> u32 {
        *self.short.entry(packed).or_insert_with(|| add(&mut self.names, name()))
    }
}

fn add<'a>(names: &mut Vec<Name<'a>>, name: &'a str) -> u32 {
    names.push(Name(name));
    names.len() as u32 - 1
}
