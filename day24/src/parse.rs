//! The grammar: a walk on each line, its steps all written together or all with separators.
//!
//! ```text
//! nwwswee
//! nw, w, sw, e, e
//! ```

use anyhow::Result;
use common::hex::Hex;
use common::parse::{Parsed, expect, gap, keyword, line_end, lines, refuse, separator, whole};
use nom::Parser;
use nom::branch::alt;
use nom::combinator::{rest, value};
use nom::multi::fold_many1;
use nom::sequence::{preceded, terminated};

use crate::fast;
use crate::walks::Walks;

const A_STEP: &str = "a step: e, se, sw, w, nw or ne";

/// Reads the walks, and flips their tiles.
///
/// A fault in them is an [`InputError`](crate::InputError).
pub fn parse(text: &str) -> Result<Walks> {
    // The short cut reads plain text just as `walks` does, and leaves all other text to it.
    let short_cut = rest.map_opt(fast::plain_walks);
    whole(text, alt((short_cut, walks))).map(Walks::new)
}

/// The tile that each walk ends on.
pub fn walks(input: &str) -> Parsed<'_, Vec<Hex>> {
    lines(walk).parse(input)
}

fn walk(input: &str) -> Parsed<'_, Hex> {
    let steps = expect(A_STEP, alt((separated_steps, joined_steps)));
    terminated(steps, (gap, end_of_walk)).parse(input)
}

fn joined_steps(input: &str) -> Parsed<'_, Hex> {
    fold_many1(step, || Hex::ORIGIN, |tile, step| tile + step).parse(input)
}

fn separated_steps(input: &str) -> Parsed<'_, Hex> {
    let (input, first) = step(input)?;
    fold_many1(preceded(separator, step), || first, |tile, step| tile + step).parse(input)
}

/// Where one step leads from the reference tile. `fast/scan.rs` counts the same six.
fn step(input: &str) -> Parsed<'_, Hex> {
    alt((
        value(Hex::EAST, keyword("e")),
        value(Hex::SOUTH_EAST, keyword("se")),
        value(Hex::SOUTH_WEST, keyword("sw")),
        value(Hex::WEST, keyword("w")),
        value(Hex::NORTH_WEST, keyword("nw")),
        value(Hex::NORTH_EAST, keyword("ne")),
    ))
    .parse(input)
}

/// A further step means that the line mixes the two forms, as it does when line breaks are lost.
fn end_of_walk(input: &str) -> Parsed<'_, &str> {
    if step(input).is_ok() {
        return refuse(
            input,
            "expected one walk on each line, but this looks like several: \
             write a walk's steps all together, or all apart",
        );
    }
    expect(A_STEP, line_end)(input)
}
