//! Names as eight bytes each, which compare as one integer.
//!
//! The scanner and the tally both depend on this. With every name looked up as text, the day takes
//! 10 times as long.

use std::sync::Arc;

use common::hash::HashMap;

use crate::name::{identity, is_in_name, is_name, tidy};

/// The most bytes that a [`Name`] holds itself.
pub const SHORT: usize = 8;

/// Marks a long name. No short one ends this way, since UTF-8 has no byte 0xff.
const LONG: u64 = 0xff << 56;

/// So many spellings that are not ASCII are remembered, to spare working out their identity.
/// Without that, a menu with accents takes 4 times as long.
const REMEMBERED: usize = 1 << 14;

/// A name. It is not a hash: equal values mean equal names.
///
/// A short name is the bytes of its identity, then zeros. A long one is its place in a [`Lexicon`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(align(8))]
pub struct Name(pub [u8; SHORT]);

/// Turns spellings into names, and back.
#[derive(Clone, Debug, Default)]
pub struct Lexicon {
    long_names: Vec<Arc<str>>,
    places: HashMap<Arc<str>, u32>,
    /// How to print the few names, like `straße`, that are not spelled as their identity is.
    printed: HashMap<Name, Box<str>>,
    remembered: HashMap<Box<str>, Name>,
}

impl Lexicon {
    /// The name that each spelling stands for.
    pub fn names(&mut self, spellings: Vec<&str>) -> Vec<Name> {
        spellings.into_iter().map(|spelling| self.name(spelling)).collect()
    }

    /// The name that a word stands for, if the grammar would take all of it as one.
    pub fn name_if_valid(&mut self, word: &str) -> Option<Name> {
        let remembered = self.remembered.get(word).copied();
        remembered
            .or_else(|| (word.chars().all(is_in_name) && is_name(word)).then(|| self.name(word)))
    }

    /// The name that a spelling stands for.
    pub fn name(&mut self, spelling: &str) -> Name {
        if spelling.bytes().all(|byte| byte.is_ascii() && !byte.is_ascii_uppercase()) {
            return self.with_identity(spelling);
        }
        if spelling.is_ascii() {
            return self.with_identity(&spelling.to_ascii_lowercase());
        }
        if let Some(&name) = self.remembered.get(spelling) {
            return name;
        }
        let tidy = tidy(spelling);
        let identity = identity(&tidy);
        let name = self.with_identity(&identity);
        if tidy != identity {
            self.printed.entry(name).or_insert_with(|| tidy.into());
        }
        if self.remembered.len() < REMEMBERED {
            self.remembered.insert(spelling.into(), name);
        }
        name
    }

    fn with_identity(&mut self, identity: &str) -> Name {
        if identity.len() <= SHORT {
            let packed = identity.bytes().rfold(0, |name, byte| name << 8 | u64::from(byte));
            return Name(packed.to_le_bytes());
        }
        let place = self.places.get(identity).copied().unwrap_or_else(|| {
            let (identity, place) = (Arc::<str>::from(identity), self.long_names.len() as u32);
            self.long_names.push(identity.clone());
            self.places.insert(identity, place);
            place
        });
        Name((LONG | u64::from(place)).to_le_bytes())
    }

    /// How a name is printed.
    pub fn spelling<'a>(&'a self, name: &'a Name) -> &'a str {
        let number = u64::from_le_bytes(name.0);
        if let Some(printed) = self.printed.get(name) {
            printed
        } else if number >= LONG {
            &self.long_names[(number - LONG) as usize]
        } else {
            let length = SHORT - number.leading_zeros() as usize / 8;
            str::from_utf8(&name.0[..length]).expect("it was packed from text")
        }
    }
}
