//! Names as numbers, so that everything after the parser compares integers.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};

use common::hash::HashMap;

/// The most bytes that a [`Name`] holds itself.
pub const SHORT: usize = 8;

/// Marks a long name. No short one ends this way, since UTF-8 has no byte 0xff.
const LONG: u64 = 0xff << 56;

/// A name in lower case. It is not a hash: equal numbers mean equal names.
///
/// A short name is its own bytes, read as a little-endian number. A long one is its place in a
/// [`Lexicon`]. No name is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Name(pub u64);

/// The long names of an input.
#[derive(Debug, Default)]
pub struct Lexicon<'a> {
    spellings: Vec<&'a str>,
    places: HashMap<Caseless<'a>, u32>,
}

impl<'a> Lexicon<'a> {
    pub fn name(&mut self, spelling: &'a str) -> Name {
        if spelling.len() <= SHORT {
            return pack(spelling.as_bytes());
        }
        let place = self.places.entry(Caseless(spelling)).or_insert_with(|| {
            self.spellings.push(spelling);
            self.spellings.len() as u32 - 1
        });
        Name(LONG | u64::from(*place))
    }

    pub fn spell(&self, name: Name) -> String {
        self.as_typed(name, &mut [0; SHORT]).to_ascii_lowercase()
    }

    /// Alphabetical order, found without spelling the names out.
    pub fn compare(&self, a: Name, b: Name) -> Ordering {
        let (mut room_a, mut room_b) = ([0; SHORT], [0; SHORT]);
        let [a, b] = [self.as_typed(a, &mut room_a), self.as_typed(b, &mut room_b)]
            .map(|name| name.bytes().map(|byte| byte.to_ascii_lowercase()));
        a.cmp(b)
    }

    /// A long name from the input, or a short one written into `room`.
    fn as_typed<'r>(&'r self, Name(name): Name, room: &'r mut [u8; SHORT]) -> &'r str {
        if name >= LONG {
            return self.spellings[(name - LONG) as usize];
        }
        *room = name.to_le_bytes();
        str::from_utf8(&room[..=name.ilog2() as usize / 8]).expect("it was packed from text")
    }
}

fn pack(bytes: &[u8]) -> Name {
    Name(bytes.iter().rfold(0, |name, byte| name << 8 | u64::from(byte.to_ascii_lowercase())))
}

/// Text that compares and hashes without regard to ASCII case.
#[derive(Debug, Eq)]
struct Caseless<'a>(&'a str);

impl PartialEq for Caseless<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0 || self.0.eq_ignore_ascii_case(other.0)
    }
}

impl Hash for Caseless<'_> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let (words, rest) = self.0.as_bytes().as_chunks::<SHORT>();
        // Bit 5 is all that tells a capital from its lower case.
        words
            .iter()
            .for_each(|&word| hasher.write_u64(u64::from_le_bytes(word) | 0x2020_2020_2020_2020));
        pack(rest).hash(hasher);
    }
}
