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

/// A step's name, and where it leads from the reference tile.
pub type Step = (&'static str, Hex);

/// The bytes that are read at a time. They fill the widest vector, and hold any walk of a puzzle.
const BLOCK: usize = 64;

/// The bit that tells a lower-case ASCII letter from its capital.
const LOWER_CASE: u8 = 0x20;

/// A block of bytes with every bit set, and then a block of zeros. A slice across the two is a mask
/// that keeps only the first few bytes of another block.
const MASKS: [[i8; BLOCK]; 2] = [[-1; BLOCK], [0; BLOCK]];

/// Some steps with nothing between them.
pub struct Run {
    /// Their length in bytes.
    pub length: usize,
    /// Where they lead from the reference tile.
    pub offset: Hex,
}

/// The longest run of `steps` that `text` starts with, which may be empty.
#[inline(always)]
pub fn joined_steps(text: &str, steps: &[Step]) -> Run {
    let mut run = Run { length: 0, offset: Hex::ORIGIN };
    loop {
        let zeros = &mut [0; _];
        let block = first_bytes(&text.as_bytes()[run.length..], zeros);
        let part = run_in_block(block, steps);
        run.length += part.length;
        run.offset = run.offset + part.offset;
        if part.length < BLOCK {
            return run;
        }
    }
}

/// The run that a block starts with. The one byte more is for a step that crosses its end.
#[inline(always)]
fn run_in_block(block: &[u8; BLOCK + 1], steps: &[Step]) -> Run {
    let mut length = BLOCK as u8;
    let mut q = [0; BLOCK];
    let mut r = [0; BLOCK];
    for place in 0..BLOCK {
        let letter = read_letter(block[place], block[place + 1], steps);
        q[place] = letter.q;
        r[place] = letter.r;
        // The run ends at the first place where no step starts.
        length = length.min(if letter.starts_step { BLOCK as u8 } else { place as u8 });
    }
    let length = usize::from(length);
    Run { length, offset: Hex { q: sum(&q, length), r: sum(&r, length) } }
}

/// What one byte of the text does.
struct Letter {
    starts_step: bool,
    /// What it adds to the walk's `q`.
    q: i8,
    /// What it adds to the walk's `r`.
    r: i8,
}

/// Tries every step on `this` byte and the `next`. At most one of them can match.
#[inline(always)]
fn read_letter(this: u8, next: u8, steps: &[Step]) -> Letter {
    let mut letter = Letter { starts_step: false, q: 0, r: 0 };
    for &(name, mut offset) in steps {
        let mut matches = this | LOWER_CASE == name.as_bytes()[0];
        if let &[_, second] = name.as_bytes() {
            matches &= next | LOWER_CASE == second;
            let taken_back = one_letter_step(second, steps);
            offset = Hex { q: offset.q - taken_back.q, r: offset.r - taken_back.r };
        }
        // Every bit is set if the step matches, and none if not. That does the work of a branch.
        let mask = -i8::from(matches);
        letter.starts_step |= matches;
        letter.q |= mask & offset.q as i8;
        letter.r |= mask & offset.r as i8;
    }
    letter
}

/// Where the step with this one letter leads.
#[inline(always)]
fn one_letter_step(letter: u8, steps: &[Step]) -> Hex {
    let step = steps.iter().find(|(name, _)| name.as_bytes() == [letter]);
    let &(_, offset) = step.expect("`check_steps` has found it");
    offset
}

/// The sum of the first `length` values.
#[inline(always)]
fn sum(values: &[i8; BLOCK], length: usize) -> i32 {
    let mask = &MASKS.as_flattened()[BLOCK - length..][..BLOCK];
    let kept = |place: usize| i16::from(values[place] & mask[place]);
    // The sum cannot overflow. A check that it does not would keep this from being vector code.
    (0..BLOCK).map(kept).fold(0, i16::wrapping_add).into()
}
