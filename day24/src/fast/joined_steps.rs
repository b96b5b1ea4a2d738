//! Reading a run of steps, 64 bytes at a time.
//!
//! The order of steps does not matter, so each byte adds the step that starts there, whatever came
//! before. The `e` of `se` then counts as a step too, so the `s` takes that one back:
//!
//! ```text
//! text    e    s         e    n         w
//! adds    e    se - e    e    nw - w    w
//! ```
//!
//! The loops over a block have no branch, so that they become vector code. Small changes can undo
//! that, so run the `parse` benchmark after any.

use common::hex::Hex;
use common::text::first_bytes;

const BLOCK: usize = 64;

/// The bit that tells a lower-case ASCII letter from its capital.
const LOWER_CASE: u8 = 0x20;

/// A block of ones and a block of zeros. A slice across the two keeps a block's first bytes.
const MASKS: [[i8; BLOCK]; 2] = [[-1; BLOCK], [0; BLOCK]];

/// Stops the build unless the steps can be added up in this way.
pub const fn check_steps(mut steps: &[(&str, Hex)]) {
    // Sets of letters, a bit for each. `after[0]` has the names of one letter.
    let (mut firsts, mut lasts, mut after) = (0, 0, [0_u128; 128]);
    while let [(name, Hex { q, r }), rest @ ..] = steps {
        let (first, last) = match *name.as_bytes() {
            [last @ b'a'..=b'z'] => (0, last),
            [first @ b'a'..=b'z', last @ b'a'..=b'z'] => (first as usize, last),
            _ => panic!("a step's name must be one or two letters from a to z"),
        };
        assert!(after[first] & 1 << last == 0, "each step must have a name of its own");
        assert!(q.abs() <= 10 && r.abs() <= 10, "a step's `q` and `r` must be from -10 to 10");
        after[first] |= 1 << last;
        (firsts, lasts, steps) = (firsts | 1 << first, lasts | 1 << last, rest);
    }
    assert!(firsts & after[0] == 0, "the first of a step's two letters must not be a step itself");
    assert!(lasts == after[0], "the second of a step's two letters must be a step itself");
}

/// The length in bytes of the run of `steps` that `text` starts with, and where it leads.
#[inline(always)]
pub fn joined_steps(text: &str, steps: &[(&str, Hex)]) -> (usize, Hex) {
    let (mut read, mut end) = (0, Hex::ORIGIN);
    loop {
        let zeros = &mut [0; BLOCK + 1];
        let block = first_bytes(&text.as_bytes()[read..], zeros);
        let (mut length, mut q, mut r) = (BLOCK as u8, [0; BLOCK], [0; BLOCK]);
        for at in 0..BLOCK {
            let is_step;
            (is_step, q[at], r[at]) = step_at(block[at], block[at + 1], steps);
            length = length.min(if is_step { BLOCK as u8 } else { at as u8 });
        }
        let length = usize::from(length);
        (read, end) = (read + length, end + Hex { q: sum(&q, length), r: sum(&r, length) });
        if length < BLOCK {
            return (read, end);
        }
    }
}

/// Whether a step starts with these two bytes, and what the first of them adds to `q` and to `r`.
#[inline(always)]
fn step_at(this: u8, next: u8, steps: &[(&str, Hex)]) -> (bool, i8, i8) {
    let (mut is_step, mut q, mut r) = (false, 0, 0);
    for &(name, mut step) in steps {
        let mut is_here = this | LOWER_CASE == name.as_bytes()[0];
        if let &[_, second] = name.as_bytes() {
            let alone = steps.iter().find(|(other, _)| other.as_bytes() == [second]);
            let (_, back) = alone.expect("`check_steps` has found it");
            step = Hex { q: step.q - back.q, r: step.r - back.r };
            is_here &= next | LOWER_CASE == second;
        }
        is_step |= is_here;
        q |= -i8::from(is_here) & step.q as i8;
        r |= -i8::from(is_here) & step.r as i8;
    }
    (is_step, q, r)
}

/// The sum of the first `length` values.
#[inline(always)]
fn sum(values: &[i8; BLOCK], length: usize) -> i32 {
    let mask = &MASKS.as_flattened()[BLOCK - length..][..BLOCK];
    let kept = |at: usize| i16::from(values[at] & mask[at]);
    (0..BLOCK).map(kept).fold(0, i16::wrapping_add).into()
}
