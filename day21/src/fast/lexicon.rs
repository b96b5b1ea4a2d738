//! Names as eight bytes each, which compare and hash as one integer.

use std::hash::{Hash, Hasher};

use common::hash::HashMap;

use crate::name::{PLAIN, folded, tidy};

/// The most letters that a [`Name`] holds itself.
pub const SHORT: usize = 8;

/// An ingredient's or an allergen's name. It is not a hash: equal values mean equal names.
///
/// A short, plain name is its own letters and then zeros. Any other is a zero and then a number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(8))]
pub struct Name(pub(super) [u8; SHORT]);

impl Name {
    /// The name that holds this spelling itself, if it is short and has only plain letters.
    #[inline(always)]
    pub(super) fn if_plain(spelling: &str) -> Option<Self> {
        if spelling.len() > SHORT {
            return None;
        }
        // The last letter goes in first, so that the first ends up in the lowest byte.
        let mut word = 0;
        for byte in spelling.bytes().rev() {
            if !PLAIN.contains(&byte) {
                return None;
            }
            word = word << 8 | u64::from(byte);
        }
        debug_assert!(
            tidy(spelling) == spelling && folded(spelling) == spelling,
            "`tidy` and `folded` must leave `{spelling}` alone, unless you make `PLAIN` empty"
        );
        Some(Self(word.to_le_bytes()))
    }

    /// The name with this number, from 1. Its first byte is zero, which no plain name's is.
    fn numbered(number: usize) -> Self {
        Self(((number as u64) << 8).to_le_bytes())
    }

    /// The letters of a short, plain name.
    fn letters(&self) -> &str {
        let padding = u64::from_le_bytes(self.0).leading_zeros() as usize / 8;
        str::from_utf8(&self.0[..SHORT - padding]).expect("plain letters are ASCII")
    }
}

/// A derived hash would take the bytes as a slice, length and all, which is slower.
impl Hash for Name {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(u64::from_le_bytes(self.0));
    }
}

/// Turns spellings into names, and names into text.
#[derive(Clone, Debug, Default)]
pub struct Lexicon {
    /// Each spelling so far that is long or not plain, so that it is worked out only once.
    names: HashMap<Box<str>, Name>,
    /// The names that are not short and plain, each by its [`folded`] spelling.
    numbered: HashMap<String, Name>,
    /// How to print the names that have a long spelling, or one that is not plain.
    texts: HashMap<Name, Box<str>>,
}

impl Lexicon {
    /// The name that a spelling stands for.
    #[inline(always)]
    pub fn name(&mut self, spelling: &str) -> Name {
        Name::if_plain(spelling).unwrap_or_else(|| self.other_name(spelling))
    }

    /// The name for a spelling that is long, or not plain.
    fn other_name(&mut self, spelling: &str) -> Name {
        if let Some(&known) = self.names.get(spelling) {
            return known;
        }
        let tidy = tidy(spelling);
        let folded = folded(&tidy);
        let name = Name::if_plain(&folded).unwrap_or_else(|| self.numbered_name(&folded));
        self.names.insert(spelling.into(), name);
        // Of `strasse` and `straße`, print the one that folding would lose.
        if self.texts.get(&name).is_none_or(|text| **text == folded) {
            self.texts.insert(name, tidy.into());
        }
        name
    }

    /// The name for a folded spelling. One that is new gets the next number.
    fn numbered_name(&mut self, folded: &str) -> Name {
        let next = Name::numbered(self.numbered.len() + 1);
        *self.numbered.entry(folded.into()).or_insert(next)
    }

    /// How a name is printed.
    pub fn text<'a>(&'a self, name: &'a Name) -> &'a str {
        match self.texts.get(name) {
            Some(text) => text,
            None => name.letters(),
        }
    }
}
