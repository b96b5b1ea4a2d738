//! The grammar: a walk on each line, its steps all written together or all with separators.
//!
//! ```text
//! nwwswee
//! nw, w, sw, e, e
//! ```

use anyhow::Result;
use common::hex::Hex;
use common::parse::{Parsed, expect, gap, line_end, lines, refuse, separator, whole};
use nom::Parser;
use nom::combinator::fail;
use nom::multi::fold_many0;
use nom::sequence::terminated;

use crate::fast;
use crate::walks::Walks;

/// Each step's name, and where it leads from the reference tile.
const STEPS: [(&str, Hex); 6] = [
    ("e", Hex::EAST),
    ("se", Hex::SOUTH_EAST),
    ("sw", Hex::SOUTH_WEST),
    ("w", Hex::WEST),
    ("nw", Hex::NORTH_WEST),
    ("ne", Hex::NORTH_EAST),
];

const _: () = fast::check_steps(&STEPS);

const A_STEP: &str = "a step: e, se, sw, w, nw or ne";

/// Reads the walks, and flips their tiles.
///
/// A fault in them is an [`InputError`](crate::InputError).
pub fn parse(text: &str) -> Result<Walks> {
    let mut walks = Walks::new();
    whole(text, lines(walk.map(|end| walks.add(end))))?;
    Ok(walks)
}

/// One or more steps with nothing between them.
#[derive(Clone, Copy)]
struct Word<'a> {
    text: &'a str,
    /// Where its steps lead from the reference tile.
    offset: Hex,
}

impl Word<'_> {
    fn is_one_step(self) -> bool {
        STEPS.iter().any(|(name, _)| name.eq_ignore_ascii_case(self.text))
    }
}

/// The tile that a walk ends on.
fn walk(input: &str) -> Parsed<'_, Hex> {
    let (input, first) = expect(A_STEP, word)(input)?;
    // Each walk of a puzzle is one word, so it is quicker to look for the line's end first.
    if line_end(input).is_ok() {
        return Ok((input, first.offset));
    }
    let next_step = |input| step_after(first, input);
    let steps = fold_many0(next_step, || first.offset, |tile, step| tile + step);
    terminated(steps, (gap, expect(A_STEP, line_end))).parse(input)
}

/// A separator and one step, if the walk's `first` word was one step too.
///
/// A line that mixes joined and separated steps is usually several that lost their line breaks.
fn step_after<'a>(first: Word, input: &'a str) -> Parsed<'a, Hex> {
    let (input, _) = separator(input)?;
    let (rest, next) = word(input)?;
    if !(first.is_one_step() && next.is_one_step()) {
        return refuse(
            input,
            "expected one walk on each line, but this looks like several: \
             write a walk's steps all together, or all apart",
        );
    }
    Ok((rest, next.offset))
}

/// One or more of the [`STEPS`], which `fast/` reads as one token.
#[inline(always)]
fn word(input: &str) -> Parsed<'_, Word<'_>> {
    let run = fast::with_best_vectors(
        #[inline(always)]
        || fast::joined_steps(input, &STEPS),
    );
    if run.length == 0 {
        return fail().parse(input);
    }
    let (text, rest) = input.split_at(run.length);
    Ok((rest, Word { text, offset: run.offset }))
}
