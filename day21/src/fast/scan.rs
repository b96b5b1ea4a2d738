//! A short cut through a plain line: names with spaces and commas between them, and
//! `(contains ...)` as the puzzle writes it.
//!
//! Short names of ASCII letters are read 64 bytes at a time, from bit masks. The first byte is the
//! lowest bit, drawn here on the left:
//!
//! ```text
//! text                       o a t   r y e   (
//! letters                    1 1 1 0 1 1 1 0 0
//! letters & !(letters << 1)  1 0 0 0 1 0 0 0 0    where the names start
//! ```
//!
//! With the grammar alone, the day takes 8 times as long.

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use super::lexicon::{Lexicon, Name, SHORT};

const BLOCK: usize = 64;

/// Blocks overlap, so that any short name which starts within a stride ends within its block.
const STRIDE: usize = BLOCK - SHORT;

/// Names are read this many at a time, and any surplus is dropped. A loop that ran once for each
/// name would be mispredicted in every block, and add 10% to the day.
const BATCH: usize = 11;

/// The bit that tells a lower-case ASCII letter from its capital.
const LOWER_CASE: u8 = 0x20;

const OPEN: &str = "(contains ";

/// This word is no allergen, so a list that has it is left to the grammar.
const AND: Name = Name(*b"and\0\0\0\0\0");

/// Reads plain lines, and keeps its memory from one to the next.
pub struct Scanner {
    level: Level,
    names: Vec<Name>,
}

impl Default for Scanner {
    fn default() -> Self {
        Self::new(Level::new())
    }
}

impl Scanner {
    /// A scanner that uses these vector instructions.
    pub fn new(level: Level) -> Self {
        Self { level, names: Vec::with_capacity(128) }
    }

    /// If `text` starts with a plain food: the text after it, its ingredients and its allergens.
    pub fn plain_food<'a>(
        &mut self,
        text: &'a str,
        lexicon: &mut Lexicon,
    ) -> Option<(&'a str, &[Name], &[Name])> {
        let Self { level, names } = self;
        names.clear();
        let rest = plain_names(*level, text, lexicon, names)?;
        let ingredients = names.len();
        let (open, rest) = rest.split_at_checked(OPEN.len())?;
        if ingredients == 0 || !(open == OPEN || open.eq_ignore_ascii_case(OPEN)) {
            return None;
        }
        let rest = plain_names(*level, rest, lexicon, names)?.strip_prefix(')')?;
        let (ingredients, allergens) = names.split_at(ingredients);
        (!allergens.contains(&AND)).then_some((rest, ingredients, allergens))
    }
}

/// Reads names, spaces and commas, and gives the rest. It gives `None` at a word that is no name.
#[inline(always)]
fn plain_names<'a>(
    level: Level,
    mut text: &'a str,
    lexicon: &mut Lexicon,
    names: &mut Vec<Name>,
) -> Option<&'a str> {
    loop {
        let length = dispatch!(level, simd => short_names(simd, text.as_bytes(), names));
        if text.as_bytes().get(length).is_none_or(|&byte| ends_name(byte)) {
            return Some(&text[length..]);
        }
        // The next name is long or has other characters. If its start was read, take that back.
        let start = text[..length].trim_end_matches(|c: char| c.is_ascii_alphabetic()).len();
        if start < length {
            names.pop();
        }
        let end = length + text[length..].bytes().take_while(|&byte| !ends_name(byte)).count();
        names.push(lexicon.name_if_valid(&text[start..end])?);
        text = &text[end..];
    }
}

#[inline(always)]
fn ends_name(byte: u8) -> bool {
    byte <= b' ' || matches!(byte, b',' | b'(' | b')')
}

/// Reads ASCII letters, spaces and commas, but stops at a long name. It tells how far it got.
#[inline(always)]
fn short_names(simd: impl Simd, text: &[u8], names: &mut Vec<Name>) -> usize {
    let first = names.len();
    let mut at = 0;
    // 1 if the block starts straight after a letter.
    let mut after_letter = 0;
    let mut last_block;
    let end = loop {
        let block = match text[at..].first_chunk() {
            Some(block) => block,
            None => {
                last_block = [0; BLOCK + SHORT];
                last_block[..text.len() - at].copy_from_slice(&text[at..]);
                &last_block
            }
        };
        let bytes = u8x64::from_slice(simd, &block[..BLOCK]);
        let letters = ((bytes | LOWER_CASE) - b'a').simd_lt(26).to_bitmask();
        let separators = (bytes.simd_eq(b' ') | bytes.simd_eq(b',')).to_bitmask();
        let starts = letters & !(letters << 1 | after_letter);
        let stops = !(letters | separators) | nine_in_a_row(letters);
        if stops != 0 {
            let length = stops.trailing_zeros();
            read_names(block, starts & !(u64::MAX << length), names);
            break at + length as usize;
        }
        read_names(block, starts & u64::MAX >> SHORT, names);
        after_letter = letters >> (STRIDE - 1) & 1;
        at += STRIDE;
    };
    names[first..].iter_mut().for_each(trim);
    end
}

/// The bits that start a run of nine ones. A run of four, say, is two runs of two in a row.
#[inline(always)]
fn nine_in_a_row(bits: u64) -> u64 {
    let two = bits & bits >> 1;
    let four = two & two >> 2;
    let eight = four & four >> 4;
    eight & eight >> 1
}

/// Adds the eight bytes at each of `starts`.
#[inline(always)]
fn read_names(block: &[u8; BLOCK + SHORT], mut starts: u64, names: &mut Vec<Name>) {
    let count = names.len() + starts.count_ones() as usize;
    while starts != 0 {
        names.extend((0..BATCH).map(|_| {
            let bytes = block[starts.trailing_zeros() as usize..].first_chunk();
            starts &= starts.wrapping_sub(1);
            Name(bytes.copied().unwrap_or_default())
        }));
    }
    names.truncate(count);
}

/// Makes `Oat rye ` into `oat` and five zeros. A letter has bit 6, and what ends a name has not.
#[inline(always)]
fn trim(Name(bytes): &mut Name) {
    const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    let word = u64::from_le_bytes(*bytes);
    let not_letters = !(word >> 6) & EACH_BYTE;
    let before_the_first = not_letters.wrapping_sub(1) & !not_letters;
    *bytes = ((word | (EACH_BYTE * u64::from(LOWER_CASE))) & before_the_first).to_le_bytes();
}
