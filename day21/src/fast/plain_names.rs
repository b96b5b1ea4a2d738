//! Reading a run of short, plain names, 64 bytes at a time.
//!
//! Each byte is a bit in a mask. The first is the lowest, drawn here on the left:
//!
//! ```text
//! text                       o a t   r y e   (
//! letters                    1 1 1 0 1 1 1 0 0
//! letters & !(letters << 1)  1 0 0 0 1 0 0 0 0    where the names start
//! ```

use std::{hint, sync::OnceLock};

use common::parse::Parsed;
use common::text::first_bytes;
use fearless_simd::{Level, dispatch, prelude::*, u8x64};
use nom::{Parser, multi::count, sequence::terminated};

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

/// Reads `gap`, and then `spelling` and `gap` in turn for as long as the names are short and plain.
#[inline(always)]
pub fn plain_names<'a>(
    text: &'a str,
    mut gap: impl FnMut(&'a str) -> Parsed<'a, &'a str> + Copy,
    spelling: impl Fn(&'a str) -> Parsed<'a, &'a str>,
    names: &mut Vec<Name>,
) -> Parsed<'a, &'a str> {
    #[cfg(feature = "testing")]
    let level = VECTOR_LEVEL.get();
    #[cfg(not(feature = "testing"))]
    let level = Level::new();

    // Spaces and commas are skipped if a gap may have any number of them. No text has a byte 0xff.
    static SEPARATORS: OnceLock<[u8; 2]> = OnceLock::new();
    let ask = |two: &'a str| if let Ok(("", _)) = gap(two) { two.as_bytes()[0] } else { 0xff };
    let (first, separators) = (names.len(), *SEPARATORS.get_or_init(|| ["  ", ",,"].map(ask)));
    // A bound on the run lets the grammar refuse a huge list soon.
    let bytes = &text.as_bytes()[..text.len().min(1 << 16)];
    let mut read = &text[..dispatch!(level, simd => read_names(simd, bytes, separators, names))];

    // If the last name goes on with other characters, it is not plain after all.
    let is_plain = |c| PLAIN.contains(&(c as u8));
    if read.ends_with(is_plain) && text[read.len()..].starts_with(is_in_name) {
        names.pop();
        read = read.trim_end_matches(is_plain);
    }
    let (name, added) = (terminated(spelling.map_opt(Name::if_plain), gap), &names[first..]);
    debug_assert!(
        (gap, count(name, added.len())).parse(text).is_ok_and(|(_, (_, again))| again == added),
        "the grammar must take each word of `{read}` for a name, unless you make `PLAIN` empty"
    );
    gap(&text[read.len()..])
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
        let letters = (bytes - PLAIN.start).simd_lt(letter_count).to_bitmask();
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
    // Eight at a time, kept apart by a barrier, leave no remainder for a loop to mispredict.
    let count = names.len();
    names.extend([Name::default(); 8]);
    for eight in names[first..].as_chunks_mut::<8>().0 {
        eight.iter_mut().for_each(trim);
        hint::black_box(());
    }
    names.truncate(count);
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

/// Makes `oat rye ` into `oat` and five zeros.
#[inline(always)]
fn trim(Name(bytes): &mut Name) {
    let (word, each) = (u64::from_le_bytes(*bytes), |byte| u64::from_le_bytes([byte; SHORT]));
    // One of these sets the top bit of the first byte that is below the plain letters, or above.
    let outside = word.wrapping_sub(each(PLAIN.start)) | word.wrapping_add(each(0x80 - PLAIN.end));
    let not_letters = outside >> 7 & each(1);
    *bytes = (word & not_letters.wrapping_sub(1) & !not_letters).to_le_bytes();
}
