//! Splitting plain names a block at a time, from bit masks of the letters and the separators.
//!
//! This is a short cut through the commonest text: short names of lower-case ASCII letters and
//! digits, with spaces and commas between. It stops before anything else, and the grammar carries
//! on from there.

use common::parse::padded_block;
use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use crate::name::{Name, SHORT};

const BLOCK: usize = 64;

/// Blocks overlap, so that any short name which starts within a stride ends within its block.
const STRIDE: usize = BLOCK - SHORT;

/// Names are read this many at a time, and any surplus is dropped. A loop that ran once for each
/// name would be mispredicted in every block.
const BATCH: usize = 11;

/// Adds the plain names at the start of `text` to `names`, and gives the rest of the text.
#[inline]
pub fn plain_names<'a>(level: Level, text: &'a str, names: &mut Vec<Name>) -> &'a str {
    &text[dispatch!(level, simd => scan(simd, text.as_bytes(), names))..]
}

#[inline(always)]
fn scan(simd: impl Simd, text: &[u8], names: &mut Vec<Name>) -> usize {
    let (first, mut at) = (names.len(), 0);
    // 1 if the block starts straight after a letter.
    let mut after_letter = 0;
    let mut spare = None;
    let end = loop {
        let block = padded_block::<{ BLOCK + SHORT }>(&text[at..], &mut spare);
        let bytes = u8x64::from_slice(simd, &block[..BLOCK]);
        let letters = ((bytes - b'a').simd_lt(26) | (bytes - b'0').simd_lt(10)).to_bitmask();
        let separators = (bytes.simd_eq(b' ') | bytes.simd_eq(b',')).to_bitmask();
        let starts = letters & !(letters << 1 | after_letter);
        let stops = !(letters | separators) | too_long(letters);
        if stops != 0 {
            // A name that runs into the stop is not plain, unless that is the end of a list.
            let stop = stops.trailing_zeros();
            let breaks =
                separators & !(u64::MAX << stop) | u64::from(block[stop as usize] == b')') << stop;
            let end = breaks.checked_ilog2().unwrap_or(0);
            read_names(block, starts & !(u64::MAX << end), names);
            break at + end as usize;
        }
        read_names(block, starts & u64::MAX >> SHORT, names);
        after_letter = letters >> (STRIDE - 1) & 1;
        at += STRIDE;
    };
    names[first..].iter_mut().for_each(cut_at_separator);
    end
}

/// The letters that have [`SHORT`] more letters after them.
#[inline(always)]
fn too_long(letters: u64) -> u64 {
    [1, 2, 4, 1].iter().fold(letters, |run, shift| run & run >> shift)
}

/// Adds the eight bytes at each of `starts`.
#[inline(always)]
fn read_names(block: &[u8; BLOCK + SHORT], mut starts: u64, names: &mut Vec<Name>) {
    let count = names.len() + starts.count_ones() as usize;
    while starts != 0 {
        names.extend((0..BATCH).map(|_| {
            let bytes = block[starts.trailing_zeros() as usize..].first_chunk();
            starts &= starts.wrapping_sub(1);
            Name(u64::from_le_bytes(bytes.copied().unwrap_or_default()))
        }));
    }
    names.truncate(count);
}

/// Letters have bit 6 set and digits bit 4, while a space, a comma and `)` have neither.
#[inline(always)]
fn cut_at_separator(Name(bytes): &mut Name) {
    let separators = !(*bytes >> 6 | *bytes >> 4) & 0x0101_0101_0101_0101;
    *bytes &= separators.wrapping_sub(1) & !separators;
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::name::Lexicon;

    fn seeded(cases: u32) -> ProptestConfig {
        ProptestConfig { cases, rng_seed: RngSeed::Fixed(21), ..ProptestConfig::default() }
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn every_instruction_set_takes_the_plain_names_and_no_more(
            plain in "([a-z0-9]{1,8}[ ,]{1,2}){0,40}",
            other in "(\\(|[a-z]{9}|[a-z]{0,8}[Aé\t-])[a-z ]{9}",
        ) {
            let text = format!("{plain}{other}");
            let words = plain.split([' ', ',']).filter(|word| !word.is_empty());
            let expected: Vec<_> = words.map(|word| Lexicon::default().name(word)).collect();
            for level in [Level::new(), Level::baseline(), Level::fallback()] {
                let mut names = Vec::new();
                let rest = plain_names(level, &text, &mut names);
                prop_assert_eq!(&names, &expected);
                prop_assert_eq!(rest.trim_start_matches([' ', ',']), &other);
            }
        }
    }
}
