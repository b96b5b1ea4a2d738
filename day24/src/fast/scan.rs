//! A short cut through plain walks. The order of steps does not matter, so it only adds them up.
//!
//! It takes 64 letters at a time, and gives each a share of its step that depends only on itself
//! and the next letter:
//!
//! ```text
//! text    e   s  e   n  w   s  w
//! q      +1  -1 +1  +1 -1   0 -1
//! r       0  +1  0  -1  0  +1  0
//! ```
//!
//! With the grammar alone, the day takes 9 times as long.

use common::hex::Hex;

const BLOCK: usize = 64;

/// The bit that tells a lower-case ASCII letter from its capital.
const LOWER_CASE: u8 = 0x20;

/// A window on this is a mask for the first so many bytes of a block.
const ONES_THEN_ZEROS: &[i8] = [[-1; BLOCK], [0; BLOCK]].as_flattened();

/// Where each walk ends, or `None` unless each line is steps with nothing between them.
#[inline(always)]
pub fn scan_walks(text: &str) -> Option<Vec<Hex>> {
    let mut text = text.as_bytes();
    // The puzzle's lines are about 32 letters long.
    let mut ends = Vec::with_capacity(text.len() / 24);
    let mut tile = Hex::ORIGIN;
    let mut last_block;
    loop {
        let block = match text.first_chunk() {
            Some(block) => block,
            None => {
                last_block = [0; BLOCK + 1];
                last_block[..text.len()].copy_from_slice(text);
                &last_block
            }
        };
        let (length, offset) = steps(block)?;
        tile = tile + offset;
        text = &text[length..];
        text = match text {
            [b'\n', b'A'..=b'z', ..] => &text[1..],
            [b'A'..=b'z', ..] => continue,
            [] => break,
            _ => next_line(text)?,
        };
        ends.push(tile);
        tile = Hex::ORIGIN;
    }
    ends.push(tile);
    Some(ends)
}

/// The text after some white space, if that holds a line break.
fn next_line(text: &[u8]) -> Option<&[u8]> {
    let rest = text.trim_ascii_start();
    text[..text.len() - rest.len()].iter().any(|byte| matches!(byte, b'\n' | b'\r')).then_some(rest)
}

/// How many of the first 64 bytes are parts of steps, and where they lead. There must be one.
///
/// The loops have no branch and no early exit, so that they become vector code. Small changes can
/// undo that, so run the `parse` benchmark after any.
#[inline(always)]
fn steps(block: &[u8; BLOCK + 1]) -> Option<(usize, Hex)> {
    let mut length = BLOCK as u8;
    let (mut shares_of_q, mut shares_of_r) = ([0; BLOCK], [0; BLOCK]);
    for at in 0..BLOCK {
        let (this, next) = (block[at] | LOWER_CASE, block[at + 1] | LOWER_CASE);
        let (e, w, n, s) = (this == b'e', this == b'w', this == b'n', this == b's');
        let (before_e, before_w) = (next == b'e', next == b'w');
        shares_of_q[at] = i8::from(e | (n & before_w)) - i8::from(w | (s & before_e));
        shares_of_r[at] = i8::from(s) - i8::from(n);
        let is_in_step = e | w | ((n | s) & (before_e | before_w));
        length = length.min(if is_in_step { BLOCK as u8 } else { at as u8 });
    }
    let within_length = &ONES_THEN_ZEROS[BLOCK - usize::from(length)..][..BLOCK];
    let (mut q, mut r) = (0_i8, 0_i8);
    for at in 0..BLOCK {
        q = q.wrapping_add(shares_of_q[at] & within_length[at]);
        r = r.wrapping_add(shares_of_r[at] & within_length[at]);
    }
    (length > 0).then_some((length.into(), Hex { q: q.into(), r: r.into() }))
}
