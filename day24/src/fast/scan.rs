//! A short cut through plain walks. The order of steps does not matter, so it only adds them up.
//!
//! First each letter gets a share of its step, which depends only on itself and the next letter:
//!
//! ```text
//! text    e   s  e   n  w   s  w
//! q      +1  -1 +1  +1 -1   0 -1
//! r       0  +1  0  -1  0  +1  0
//! ```
//!
//! Then the shares on each line are added, eight to a word.
//!
//! With the grammar alone, the day takes 12 times as long.

use std::iter::zip;
use std::mem;

use common::hex::Hex;

/// A byte's share: `q + 1` in the low four bits and `r + 1` in the high four, or [`LINE_BREAK`].
type Share = u8;

const LINE_BREAK: Share = 0x80;

/// Shares are added this many at a time. That is five words, too few for four bits to overflow.
const BLOCK: usize = 40;

/// The bit that tells a lower-case ASCII letter from its capital.
const LOWER_CASE: u8 = 0x20;

/// The bit that tells a letter from a space, a comma or a line break.
const LETTER: u8 = 0x40;

/// Where each walk ends, or `None` unless the text is plain: it has only steps, line breaks, spaces
/// and commas, no line is indented, and the steps are together on every line or apart on every one.
#[inline(always)]
pub fn scan_walks(text: &str) -> Option<Vec<Hex>> {
    let shares = shares(text.as_bytes())?;
    // The puzzle's lines are about 32 letters long.
    let mut ends = Vec::with_capacity(text.len() / 24);
    let (mut rest, mut tile) = (&shares[..], Hex::ORIGIN);
    while let Some(block) = rest.first_chunk() {
        let (length, offset) = add_up(block);
        (rest, tile) = (&rest[length..], tile + offset);
        if length < BLOCK {
            ends.push(mem::replace(&mut tile, Hex::ORIGIN));
            while let [LINE_BREAK, after @ ..] = rest {
                rest = after;
            }
        }
    }
    Some(ends)
}

/// Each byte's share and then a block of line breaks, if the text is plain.
///
/// The loop has no branch and no early exit, so that it becomes vector code. Small changes can undo
/// that, so run the `parse` benchmark after any.
#[inline(always)]
fn shares(text: &[u8]) -> Option<Vec<Share>> {
    let (&last, following) = (text.last()?, &text[1..]);
    let is_separator = |byte| (byte == b' ') | (byte == b',');
    let mut has_stray = text[0] & LETTER == 0;
    // The bits of every byte that follows a step, and of every one that follows a separator.
    let (mut after_step, mut after_separator) = (0, 0);
    let mut share = |this: u8, next: u8| {
        let [e, w, n, s] = b"ewns".map(|letter| this | LOWER_CASE == letter);
        let [before_e, before_w] = b"ew".map(|letter| next | LOWER_CASE == letter);
        let is_in_step = e | w | ((n | s) & (before_e | before_w));
        let is_break = (this == b'\n') | (this == b'\r');
        has_stray |= !(is_in_step | is_separator(this) | (is_break & !is_separator(next)));
        after_step |= if e | w { next } else { 0 };
        after_separator |= if is_separator(this) { next } else { 0 };

        let q = 1 + u8::from(e | (n & before_w)) - u8::from(w | (s & before_e));
        let r = 1 + u8::from(s) - u8::from(n);
        if is_break { LINE_BREAK } else { q | r << 4 }
    };
    let mut shares = vec![LINE_BREAK; text.len() + BLOCK];
    for (to, (&this, &next)) in zip(&mut shares, zip(text, following)) {
        *to = share(this, next);
    }
    shares[following.len()] = share(last, b'\n');
    let has_both_forms = after_step & after_separator & LETTER != 0;
    (!has_stray && !has_both_forms).then_some(shares)
}

/// How many shares come before the first line break, and where they lead.
#[inline(always)]
fn add_up(block: &[Share; BLOCK]) -> (usize, Hex) {
    const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    let (mut sum, mut bits, mut borrow) = (0, 0, true);
    for &bytes in block.as_chunks().0 {
        let word = u64::from_le_bytes(bytes);
        // Taking one from the block's breaks, as one long number, sets each bit below the first.
        let breaks = word & (EACH_BYTE * u64::from(LINE_BREAK));
        let less_one;
        (less_one, borrow) = breaks.overflowing_sub(borrow.into());
        let in_line = less_one & !breaks;
        sum += word & in_line;
        bits += in_line.count_ones();
    }
    let length = bits as i32 / 8;
    // The multiplication adds all the bytes into the highest.
    let total = |sums: u64| ((sums & (EACH_BYTE * 0x0f)).wrapping_mul(EACH_BYTE) >> 56) as i32;
    (length as usize, Hex { q: total(sum) - length, r: total(sum >> 4) - length })
}
