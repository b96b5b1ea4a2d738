//! White space. Any Unicode space will do, and a line may end in LF, CRLF or CR.
//!
//! Unicode has other line breaks too. A gap does not take them, since that would join two lines.

use nom::Parser;
use nom::combinator::{fail, verify};

use super::fault::Parsed;
use crate::text::{is_blank, is_invisible, is_line_break};

/// Any white space within a line, or none.
#[inline(always)]
pub fn spaces(input: &str) -> Parsed<'_, &str> {
    take_while(input, is_space)
}

/// Any white space and line breaks, or none.
#[inline(always)]
pub fn blanks(input: &str) -> Parsed<'_, &str> {
    take_while(input, is_blank)
}

/// Any white space and commas within a line, or none.
#[inline(always)]
pub fn gap(input: &str) -> Parsed<'_, &str> {
    take_while(input, |c| c == ',' || is_space(c))
}

/// Any white space, commas and line breaks, or none.
#[inline(always)]
pub fn wide_gap(input: &str) -> Parsed<'_, &str> {
    take_while(input, |c| matches!(c, ',' | '\n' | '\r') || is_space(c))
}

/// A [`gap`] that a reader can see, which is what stands between the items on a line.
#[inline(always)]
pub fn separator(input: &str) -> Parsed<'_, &str> {
    verify(gap, is_visible).parse(input)
}

/// A [`wide_gap`] that a reader can see.
#[inline(always)]
pub fn wide_separator(input: &str) -> Parsed<'_, &str> {
    verify(wide_gap, is_visible).parse(input)
}

/// Matches where a line or the text ends, and reads nothing.
#[inline(always)]
pub fn line_end(input: &str) -> Parsed<'_, &str> {
    match input.as_bytes() {
        [] | [b'\n' | b'\r', ..] => Ok((input, "")),
        _ => fail().parse(input),
    }
}

#[inline]
fn is_visible(gap: &str) -> bool {
    !gap.chars().all(is_invisible)
}

#[inline(always)]
fn is_space(c: char) -> bool {
    if c.is_ascii() { c == ' ' || c == '\t' } else { is_other_space(c) }
}

/// The spaces beyond ASCII. This is kept out of line, so that a gap is small enough to be inlined.
#[cold]
fn is_other_space(c: char) -> bool {
    is_blank(c) && !is_line_break(c)
}

/// Like nom's, but always inlined, so that it costs one comparison where there is nothing to take.
#[inline(always)]
fn take_while(input: &str, is_in: impl Fn(char) -> bool) -> Parsed<'_, &str> {
    let mut rest = input;
    while let Some(after) = rest.strip_prefix(&is_in) {
        rest = after;
    }
    Ok((rest, &input[..input.len() - rest.len()]))
}
