//! Splitting plain words a block at a time, from bit masks of the letters and the spaces.
//!
//! This is a short cut through the commonest text: ASCII letters and digits, then a space. It stops
//! before anything else, and the grammar carries on from there.

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use crate::names::{Numbering, Packed, SHORT};

const BLOCK: usize = 64;

/// The bit that is set in lower-case ASCII letters and in digits.
const LOWER_CASE: u8 = 0x20;

/// Adds to `numbers` the plain words at the start of `text`, and gives the rest of the text.
pub fn scan<'a>(
    level: Level,
    text: &'a str,
    numbering: &mut Numbering<'a>,
    numbers: &mut Vec<u32>,
) -> &'a str {
    dispatch!(level, simd => scan_blocks(simd, text, numbering, numbers))
}

#[inline(always)]
fn scan_blocks<'a, S: Simd>(
    simd: S,
    text: &'a str,
    numbering: &mut Numbering<'a>,
    numbers: &mut Vec<u32>,
) -> &'a str {
    let mut at = 0;
    // The extra bytes let a word at the end of a block be read as a whole number.
    while let Some(block) = text.as_bytes()[at..].first_chunk::<{ BLOCK + SHORT }>() {
        let (mut starts, mut ends) = find_words(u8x64::from_slice(simd, &block[..BLOCK]));
        if ends == 0 {
            break;
        }
        let taken = BLOCK - ends.leading_zeros() as usize;
        numbers.extend((0..ends.count_ones()).map(|_| {
            let (start, end) = (take_lowest(&mut starts), take_lowest(&mut ends));
            let word = || &text[at + start..at + end];
            if end - start > SHORT {
                return numbering.number(word());
            }
            let bytes = block[start..].first_chunk().copied().unwrap_or_default();
            let lower_case =
                Packed::from_le_bytes(bytes) | Packed::from_le_bytes([LOWER_CASE; SHORT]);
            numbering.number_short(lower_case & Packed::MAX >> (64 - 8 * (end - start)), word)
        }));
        at += taken;
    }
    &text[at..]
}

/// A bit for the first byte of each plain word, and a bit for the space after each.
#[inline(always)]
fn find_words<S: Simd>(bytes: u8x64<S>) -> (u64, u64) {
    let is_letter = ((bytes | LOWER_CASE) - b'a').simd_lt(26) | (bytes - b'0').simd_lt(10);
    let (letters, spaces) = (is_letter.to_bitmask(), bytes.simd_eq(b' ').to_bitmask());
    let plain = letters | spaces;
    let before_anything_else = plain & !plain.wrapping_add(1);
    (letters & !(letters << 1), spaces & letters << 1 & before_anything_else)
}

/// Clears the lowest bit, and gives its position.
#[inline(always)]
fn take_lowest(bits: &mut u64) -> usize {
    let position = bits.trailing_zeros() as usize;
    *bits &= bits.wrapping_sub(1);
    position
}
