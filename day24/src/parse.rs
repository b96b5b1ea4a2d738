//! The grammar: a walk on each line, its steps written together or typed apart.

use anyhow::Result;
use common::hex::Hex;
use common::parse::{Parsed, at_line_end, gap, lines, refuse, whole};
use fearless_simd::{Level, Simd, dispatch};

use crate::steps;

/// The walks, each known by the tile that it ends on. The reference tile is `0,0`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walks(Vec<Hex>);

impl Walks {
    /// The tile that each walk ends on, in the input's order.
    pub fn ends(&self) -> &[Hex] {
        &self.0
    }
}

/// Reads the walks. A fault in them is a [`common::InputError`].
pub fn parse(text: &str) -> Result<Walks> {
    whole(text, |input| dispatch!(Level::new(), simd => walks(simd, input)))
}

#[inline(always)]
fn walks(simd: impl Simd, input: &str) -> Parsed<'_, Walks> {
    let (rest, ends) = lines(
        #[inline(always)]
        |input| walk(simd, input),
    )(input)?;
    Ok((rest, Walks(ends)))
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
