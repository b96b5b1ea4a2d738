//! Adding up steps a block at a time, from bit masks of where each letter stands.

use common::hex::Hex;
use common::parse::padded_block;
use fearless_simd::{prelude::*, u8x64};

const BLOCK: usize = 64;

/// The bit that tells a lower-case ASCII letter from its capital.
const LOWER_CASE: u8 = 0x20;

/// The length of the whole steps within the first block of `text`, and where they lead.
#[inline(always)]
pub fn scan(simd: impl Simd, text: &[u8]) -> (usize, Hex) {
    let letters = u8x64::from_slice(simd, padded_block::<BLOCK>(text, &mut None)) | LOWER_CASE;
    let n = letters.simd_eq(b'n').to_bitmask();
    let s = letters.simd_eq(b's').to_bitmask();
    let e = letters.simd_eq(b'e').to_bitmask();
    let w = letters.simd_eq(b'w').to_bitmask();

    // An `n` or `s` is only part of a step if an `e` or `w` comes next.
    let valid = e | w | ((n | s) & (e | w) >> 1);
    let taken = valid & !valid.wrapping_add(1);
    let count = |mask: u64| (mask & taken).count_ones() as i32;

    // `se` and `nw` stay in their column.
    let q = count(e & !(s << 1)) - count(w & !(n << 1));
    (valid.trailing_ones() as usize, Hex { q, r: count(s) - count(n) })
}

#[cfg(test)]
mod tests {
    use fearless_simd::dispatch;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn plain_scan(text: &[u8]) -> (usize, Hex) {
        let (length, q, r) = match text {
            [b'e', ..] => (1, 1, 0),
            [b'w', ..] => (1, -1, 0),
            [b's', b'e', ..] => (2, 0, 1),
            [b's', b'w', ..] => (2, -1, 1),
            [b'n', b'w', ..] => (2, 0, -1),
            [b'n', b'e', ..] => (2, 1, -1),
            _ => return (0, Hex::default()),
        };
        let (more, offset) = plain_scan(&text[length..]);
        (length + more, offset + Hex { q, r })
    }

    fn seeded(cases: u32) -> ProptestConfig {
        ProptestConfig { cases, rng_seed: RngSeed::Fixed(24), ..ProptestConfig::default() }
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn every_instruction_set_reads_as_a_plain_scanner_does(
            text in "([nsNS]?[ewEW]){0,60}.{0,3}",
        ) {
            let block = text.as_bytes()[..text.len().min(BLOCK)].to_ascii_lowercase();
            for level in crate::levels() {
                let scanned = dispatch!(level, simd => scan(simd, text.as_bytes()));
                prop_assert_eq!(scanned, plain_scan(&block));
            }
        }
    }
}
