//! Names as eight bytes each, which compare and hash as one integer.

use common::hash::HashMap;

use crate::name::{PLAIN, folded, tidy};

/// The most letters that a [`Name`] holds itself.
pub const SHORT: usize = 8;

/// An ingredient's or an allergen's name. It is not a hash: equal values mean equal names.
///
/// A short, plain name is its own letters and then zeros. Any other is a zero and then a number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(align(8))]
pub struct Name(pub(super) [u8; SHORT]);

impl Name {
    #[inline(always)]
    pub(super) fn if_plain(spelling: &str) -> Option<Self> {
        let bytes = (spelling.len() <= SHORT).then_some(spelling.bytes())?;
        let pack = |word, byte| PLAIN.contains(&byte).then_some(word << 8 | u64::from(byte));
        let word = bytes.rev().try_fold(0_u64, pack)?;
        debug_assert!(
            tidy(spelling) == spelling && folded(spelling) == spelling,
            "`tidy` and `folded` must leave `{spelling}` alone, unless you make `PLAIN` empty"
        );
        Some(Self(word.to_le_bytes()))
    }
}

/// Turns spellings into names, and names into text.
#[derive(Clone, Debug, Default)]
pub struct Lexicon {
    /// Each spelling so far that is long or not plain, so that it is worked out only once.
    names: HashMap<Box<str>, Name>,
    /// The names that are not short and plain, by what their spellings have in common.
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

    fn other_name(&mut self, spelling: &str) -> Name {
        if let Some(&known) = self.names.get(spelling) {
            return known;
        }
        let tidy = tidy(spelling);
        let folded = folded(&tidy);
        let next = Name(((self.numbered.len() as u64 + 1) << 8).to_le_bytes());
        let name = Name::if_plain(&folded)
            .unwrap_or_else(|| *self.numbered.entry(folded.clone()).or_insert(next));
        self.names.insert(spelling.into(), name);
        // Of `strasse` and `straße`, print the one that folding would lose.
        if self.texts.get(&name).is_none_or(|text| **text == folded) {
            self.texts.insert(name, tidy.into());
        }
        name
    }

    /// How a name is printed.
    pub fn text<'a>(&'a self, name: &'a Name) -> &'a str {
        let length = SHORT - u64::from_le_bytes(name.0).leading_zeros() as usize / 8;
        let letters = || str::from_utf8(&name.0[..length]).expect("plain letters are ASCII");
        self.texts.get(name).map_or_else(letters, Box::as_ref)
    }
}
