//! The nom pieces that the days' grammars are built from.
//!
//! A grammar fails in one of two ways. nom's `Error` means "not this", and lets `alt` or a list try
//! something else. [`refuse`], [`expect`] and [`validate`] give nom's `Failure`, which ends the
//! parse with a message for the user.

mod fault;
mod hint;
mod markdown;
mod space;

use std::ops::RangeInclusive;

use anyhow::{Result, bail, ensure};
use nom::character::complete::u32;
use nom::combinator::{all_consuming, fail};
use nom::{Finish, Parser};

pub use fault::{Fault, Parsed, expect, refusal, refuse, validate};
pub use space::{blanks, gap, line_end, separator, spaces, wide_gap, wide_separator};

use crate::input;

/// Runs `grammar` on all of `text`, less the white space, titles and Markdown fences around it.
///
/// A fault becomes an [`InputError`](crate::InputError), whose position counts what was skipped.
pub fn whole<'a, T>(
    text: &'a str,
    grammar: impl Parser<&'a str, Output = T, Error = Fault<'a>>,
) -> Result<T> {
    input::check_size(text.len())?;
    let content = markdown::content(text);
    ensure!(!content.is_empty(), "the input is empty");
    match all_consuming(grammar).parse_complete(content).finish() {
        Ok((_, value)) => Ok(value),
        Err(fault) => bail!(fault.locate(text, content)),
    }
}

/// Insists that the input in `text` does not start with what could be a fence's label.
///
/// It reads nothing. A grammar needs it if any word could pass for input.
pub fn no_label<'a>(text: &'a str) -> impl FnMut(&'a str) -> Parsed<'a, ()> {
    move |input| {
        if markdown::could_start_with_label(text, input) {
            return refuse(input, "expected the input, but this could be a label");
        }
        Ok((input, ()))
    }
}

/// Insists on `line` on each line that is not blank, to the end of the text.
pub fn lines<'a, T>(
    mut line: impl Parser<&'a str, Output = T, Error = Fault<'a>>,
) -> impl Parser<&'a str, Output = Vec<T>, Error = Fault<'a>> {
    move |mut input: &'a str| {
        let mut values = Vec::new();
        while !input.is_empty() {
            let (rest, value) = line.parse_complete(input)?;
            let (rest, _) = spaces(rest)?;
            let (rest, _) = expect("the end of the line", line_end)(rest)?;
            let (rest, _) = blanks(rest)?;
            values.push(value);
            input = rest;
        }
        Ok((input, values))
    }
}

/// Matches `word`, which is ASCII, in any case.
///
/// nom's `tag_no_case` is slower, and panics on the Kelvin sign, whose lower case is `k`.
pub fn keyword<'a>(word: &'static str) -> impl Fn(&'a str) -> Parsed<'a, &'a str> {
    move |input| match input.split_at_checked(word.len()) {
        Some((start, rest)) if start.eq_ignore_ascii_case(word) => Ok((rest, start)),
        _ => fail().parse(input),
    }
}

/// Insists on a decimal number within `range`.
pub fn number<'a>(
    what: &'static str,
    range: RangeInclusive<u32>,
) -> impl FnMut(&'a str) -> Parsed<'a, u32> {
    move |input| match u32::<_, ()>(input) {
        Ok((rest, number)) if range.contains(&number) => Ok((rest, number)),
        _ => refuse(input, format!("expected {what} from {} to {}", range.start(), range.end())),
    }
}
