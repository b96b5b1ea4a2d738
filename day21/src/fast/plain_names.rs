//! Reading a run of short, plain names, 64 bytes at a time.
//!
//! Each byte is a bit in a mask. The first is the lowest, drawn here on the left:
//!
//! ```text
//! text                       o a t   r y e   (
//! letters                    1 1 1 0 1 1 1 0 0
//! letters & !(letters << 1)  1 0 0 0 1 0 0 0 0    where the names start
//! ```

use common::text::first_bytes;
use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use super::lexicon::{Name, SHORT};
use crate::name::{PLAIN, is_in_name};

/// The bytes of one vector, and enough more to load a name that starts at its end.
type Block = [u8; 64 + SHORT];

/// Blocks overlap, so that any short name which starts within a stride ends within its vector.
const STRIDE: usize = 64 - SHORT;

/// Names are read this many at a time, and any surplus is dropped. A loop that ran once for each
/// name would be mispredicted in nearly every block.
const BATCH: usize = 11;

#[cfg(feature = "testing")]
thread_local! {
    /// The vector instructions that this thread uses, so that the tests can try each set.
    pub static VECTOR_LEVEL: std::cell::Cell<Level> = Level::new().into();
}

/// Adds the short, plain names that `text` starts with, between `separators`, and gives the rest.
pub fn plain_names<'a>(text: &'a str, separators: [u8; 2], names: &mut Vec<Name>) -> &'a str {
    #[cfg(feature = "testing")]
    let level = VECTOR_LEVEL.get();
    #[cfg(not(feature = "testing"))]
    let level = Level::new();
    let length = dispatch!(level, simd => read_names(simd, text.as_bytes(), separators, names));
    let (read, rest) = text.split_at(length);
    // Take the last name back if it goes on with other characters, or `trim` cannot see its end.
    if rest.starts_with(|c| is_in_name(c) || c >= '@') && read.ends_with(is_in_name) {
        names.pop();
        return &text[read.trim_end_matches(is_in_name).len()..];
    }
    rest
}

/// Reads plain letters and separators, but stops at a long name. It tells how far it got.
#[inline(always)]
fn read_names(simd: impl Simd, text: &[u8], [one, other]: [u8; 2], names: &mut Vec<Name>) -> usize {
    let (first, mut read, letter_count) = (names.len(), 0, PLAIN.len() as u8);
    // 1 if the block starts straight after a letter.
    let mut after_letter = 0;
    let end = loop {
        let zeros: &mut Block = &mut [0; _];
        let block = first_bytes(&text[read..], zeros);
        let bytes = u8x64::from_slice(simd, &block[..64]);
        let letters = (bytes - b'a').simd_lt(letter_count).to_bitmask();
        let separators = (bytes.simd_eq(one) | bytes.simd_eq(other)).to_bitmask();
        let starts = letters & !(letters << 1 | after_letter);
        let stops = !(letters | separators) | nine_in_a_row(letters);
        if stops != 0 {
            add_words(block, starts & stops.wrapping_sub(1) & !stops, names);
            break read + stops.trailing_zeros() as usize;
        }
        add_words(block, starts & u64::MAX >> SHORT, names);
        after_letter = letters >> (STRIDE - 1) & 1;
        read += STRIDE;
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
fn add_words(block: &Block, mut starts: u64, names: &mut Vec<Name>) {
    let count = names.len() + starts.count_ones() as usize;
    while starts != 0 {
        names.extend((0..BATCH).map(|_| {
            let word = block[starts.trailing_zeros() as usize..].first_chunk();
            starts &= starts.wrapping_sub(1);
            Name(word.copied().unwrap_or_default())
        }));
    }
    names.truncate(count);
}

/// Makes `oat rye ` into `oat` and five zeros. A letter has bit 6, and nothing below `@` has.
#[inline(always)]
fn trim(Name(bytes): &mut Name) {
    let word = u64::from_le_bytes(*bytes);
    let not_letters = !(word >> 6) & 0x0101_0101_0101_0101;
    *bytes = (word & not_letters.wrapping_sub(1) & !not_letters).to_le_bytes();
}
