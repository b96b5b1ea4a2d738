//! Finding short, plain names in a text, 64 bytes at a time.
//!
//! Each byte is a bit in a mask. The first is the lowest, drawn here on the left:
//!
//! ```text
//! text                       o a t   r y e   (
//! letters                    1 1 1 0 1 1 1 0 0
//! letters & !(letters << 1)  1 0 0 0 1 0 0 0 0    where the names start
//! ```
//!
//! A first pass copies the eight bytes at each start, such as `oat rye `. A second pass trims each
//! of those words to its name.

use std::hint;

use common::text::first_bytes;
use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use super::lexicon::{Name, SHORT};
use crate::name::PLAIN;

/// The two bytes that may stand between names.
pub type Separators = [u8; 2];

/// The bytes in a vector, and so the bits in a mask.
const VECTOR: usize = 64;

/// The bytes of one vector, and enough more to copy a word that starts at its end.
type Block = [u8; VECTOR + SHORT];

/// How far each block is from the last. They overlap, so that a name which starts within the stride
/// either ends within the vector, or is seen there to be too long.
const STRIDE: usize = VECTOR - SHORT;

/// Words are copied this many at a time, which is enough for nearly every stride of a puzzle.
const COPY_BATCH: usize = 11;

/// Words are trimmed this many at a time, which fills a vector.
const TRIM_BATCH: usize = VECTOR / SHORT;

#[cfg(feature = "testing")]
thread_local! {
    /// The vector instructions that this thread uses, so that the tests can try each set.
    pub static VECTOR_LEVEL: std::cell::Cell<Level> = Level::new().into();
}

/// Adds the names that `text` starts with to `names`, and tells how many bytes it read.
///
/// It stops at the start of a long name, or at any byte but a plain letter or a separator.
#[inline(always)]
pub fn scan(text: &[u8], separators: Separators, names: &mut Vec<Name>) -> usize {
    #[cfg(feature = "testing")]
    let level = VECTOR_LEVEL.get();
    #[cfg(not(feature = "testing"))]
    let level = Level::new();

    dispatch!(level, simd => {
        let first_new = names.len();
        let length = copy_words(simd, text, separators, names);
        trim_words(names, first_new);
        length
    })
}

/// The first pass: adds the word at the start of each name, and tells how many bytes it read.
#[inline(always)]
fn copy_words(
    simd: impl Simd,
    text: &[u8],
    separators: Separators,
    words: &mut Vec<Name>,
) -> usize {
    let mut read = 0;
    // 1 if the block starts straight after a letter, so that no name starts at its first byte.
    let mut after_letter = 0;
    loop {
        let zeros: &mut Block = &mut [0; _];
        let block = first_bytes(&text[read..], zeros);
        let Masks { letters, separators } = Masks::of(simd, block, separators);
        let starts = letters & !(letters << 1 | after_letter);
        let stops = !(letters | separators) | nine_in_a_row(letters);
        if stops != 0 {
            copy_words_at(starts & below_lowest_one(stops), block, words);
            return read + stops.trailing_zeros() as usize;
        }
        let within_stride = (1 << STRIDE) - 1;
        copy_words_at(starts & within_stride, block, words);
        after_letter = letters >> (STRIDE - 1) & 1;
        read += STRIDE;
    }
}

/// Which bytes of a block's vector are plain letters, and which are separators.
struct Masks {
    letters: u64,
    separators: u64,
}

impl Masks {
    #[inline(always)]
    fn of(simd: impl Simd, block: &Block, [space, comma]: Separators) -> Self {
        let bytes = u8x64::from_slice(simd, &block[..VECTOR]);
        // Bytes below the plain letters wrap round, so one comparison tests both ends of the range.
        let letters = (bytes - PLAIN.start).simd_lt(PLAIN.len() as u8);
        let separators = bytes.simd_eq(space) | bytes.simd_eq(comma);
        Self { letters: letters.to_bitmask(), separators: separators.to_bitmask() }
    }
}

/// The bits that start a run of nine ones, which is one more than a short name has letters.
///
/// A run of four, say, is two runs of two in a row.
#[inline(always)]
fn nine_in_a_row(bits: u64) -> u64 {
    let two = bits & bits >> 1;
    let four = two & two >> 2;
    let eight = four & four >> 4;
    eight & eight >> 1
}

/// Adds the eight bytes at each of `starts`.
///
/// A loop that ran once for each word would be mispredicted in nearly every block. So this copies
/// whole batches, and then drops the surplus.
#[inline(always)]
fn copy_words_at(mut starts: u64, block: &Block, words: &mut Vec<Name>) {
    let count = words.len() + starts.count_ones() as usize;
    while starts != 0 {
        words.extend((0..COPY_BATCH).map(|_| {
            let word = block[starts.trailing_zeros() as usize..].first_chunk();
            starts = without_lowest_one(starts);
            Name(word.copied().unwrap_or_default())
        }));
    }
    words.truncate(count);
}

/// The second pass: trims the words from place `first` on.
///
/// It pads the list to whole batches. A loop over a few words left over would be mispredicted.
#[inline(always)]
fn trim_words(words: &mut Vec<Name>, first: usize) {
    let count = words.len();
    words.extend([Name::default(); TRIM_BATCH]);
    let (batches, _padding) = words[first..].as_chunks_mut::<TRIM_BATCH>();
    for batch in batches {
        batch.iter_mut().for_each(trim);
        // Without this barrier the compiler merges batches, and has some left over after all.
        hint::black_box(());
    }
    words.truncate(count);
}

/// Keeps the plain letters that a word starts with: `oat rye ` becomes `oat` and five zeros.
#[inline(always)]
fn trim(Name(bytes): &mut Name) {
    let in_every_byte = |byte| u64::from_le_bytes([byte; SHORT]);
    let word = u64::from_le_bytes(*bytes);
    // A plain letter has its top bit clear in both of these, and any other byte has it set in one.
    // A carry can spoil that, but only after the first such byte.
    let below = word.wrapping_sub(in_every_byte(PLAIN.start));
    let above = word.wrapping_add(in_every_byte(0x80 - PLAIN.end));
    // Moving the top bits down marks where each of those bytes begins.
    let not_letters = (below | above) >> 7 & in_every_byte(1);
    *bytes = (word & below_lowest_one(not_letters)).to_le_bytes();
}

/// All the bits below the lowest one that is set, or every bit if none is.
#[inline(always)]
fn below_lowest_one(bits: u64) -> u64 {
    bits.wrapping_sub(1) & !bits
}

#[inline(always)]
fn without_lowest_one(bits: u64) -> u64 {
    bits & bits.wrapping_sub(1)
}
