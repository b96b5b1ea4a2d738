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

/// The tile that a walk ends on.
fn walk(input: &str) -> Parsed<'_, Hex> {
    let (input, (first, tile)) = expect(A_STEP, joined_steps)(input)?;
    if line_end(input).is_ok() {
        return Ok((input, tile));
    }
    let steps =
        fold_many0(|input| step_after(first, input), move || tile, |tile, step| tile + step);
    terminated(steps, (gap, expect(A_STEP, line_end))).parse(input)
}

/// A separator and one step, if the walk's `first` text was one step too.
///
/// A line that mixes joined and separated steps is usually several that lost their line breaks.
fn step_after<'a>(first: &str, input: &'a str) -> Parsed<'a, Hex> {
    let is_one_step = |text: &str| STEPS.iter().any(|(name, _)| name.eq_ignore_ascii_case(text));
    let (input, _) = separator(input)?;
    match joined_steps(input)? {
        (rest, (text, step)) if is_one_step(first) && is_one_step(text) => Ok((rest, step)),
        _ => refuse(
            input,
            "expected one walk on each line, but this looks like several: \
             write a walk's steps all together, or all apart",
        ),
    }
}

/// One or more of the [`STEPS`] with nothing between them: their text, and where they lead.
#[inline(always)]
fn joined_steps(input: &str) -> Parsed<'_, (&str, Hex)> {
    let (length, end) = fast::with_best_vectors(
        #[inline(always)]
        || fast::joined_steps(input, &STEPS),
    );
    let (text, rest) = input.split_at(length);
    if length > 0 { Ok((rest, (text, end))) } else { fail().parse(input) }
}
