//! The grammar: a walk on each line, its steps written together or typed apart.

use anyhow::Result;
use common::hex::Hex;
use common::parse::{Parsed, at_line_end, gap, lines, refuse, whole};
use fearless_simd::{Level, Simd, dispatch};

use crate::{Walks, steps};

/// Reads the walks. A fault in them is a [`common::InputError`].
pub fn parse(text: &str) -> Result<Walks> {
    Walks::new(whole(text, |input| dispatch!(Level::new(), simd => walks(simd, input)))?)
}

// All that is below is inlined, so that it runs on the vector instructions chosen above.
#[inline(always)]
fn walks(simd: impl Simd, input: &str) -> Parsed<'_, Vec<Hex>> {
    lines(
        #[inline(always)]
        |input| walk(simd, input),
    )(input)
}

#[inline(always)]
fn walk(simd: impl Simd, mut input: &str) -> Parsed<'_, Hex> {
    let mut end = Hex::default();
    loop {
        let (rest, offset) = some_steps(simd, input)?;
        end = end + offset;
        (input, _) = gap(rest)?;
        if at_line_end(input) {
            return Ok((input, end));
        }
    }
}

/// One or more steps with nothing between them.
#[inline(always)]
fn some_steps(simd: impl Simd, input: &str) -> Parsed<'_, Hex> {
    match steps::scan(simd, input.as_bytes()) {
        (0, _) => refuse(input, "expected a step: e, se, sw, w, nw or ne"),
        (length, offset) => Ok((&input[length..], offset)),
    }
}
