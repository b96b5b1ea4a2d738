//! White space, as generous as people are: any Unicode space will do, and a line may end in LF,
//! CRLF or CR. Unicode's other line breaks are no part of a gap, where they would join two lines.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, take_while};
use nom::combinator::{eof, peek, verify};

use super::fault::Parsed;
use crate::text::is_invisible;

/// Any white space within a line, or none.
#[inline]
pub fn spaces(input: &str) -> Parsed<'_, &str> {
    take_while(is_space)(input)
}

/// Any white space and line breaks, or none.
#[inline]
pub fn blanks(input: &str) -> Parsed<'_, &str> {
    take_while(is_blank)(input)
}

/// Any white space and commas within a line, or none.
#[inline]
pub fn gap(input: &str) -> Parsed<'_, &str> {
    take_while(|c| c == ',' || is_space(c))(input)
}

/// Any white space, commas and line breaks, or none.
#[inline]
pub fn wide_gap(input: &str) -> Parsed<'_, &str> {
    take_while(|c| matches!(c, ',' | '\n' | '\r') || is_space(c))(input)
}

/// A [`gap`] that a reader can see, which is what stands between the items on a line.
#[inline]
pub fn separator(input: &str) -> Parsed<'_, &str> {
    verify(gap, is_visible).parse_complete(input)
}

/// A [`wide_gap`] that a reader can see.
#[inline]
pub fn wide_separator(input: &str) -> Parsed<'_, &str> {
    verify(wide_gap, is_visible).parse_complete(input)
}

/// One line break.
#[inline]
pub fn line_break(input: &str) -> Parsed<'_, &str> {
    alt((tag("\n"), tag("\r\n"), tag("\r"))).parse_complete(input)
}

/// Matches where a line or the text ends, and reads nothing.
#[inline]
pub fn line_end(input: &str) -> Parsed<'_, &str> {
    peek(alt((line_break, eof))).parse_complete(input)
}

#[inline]
pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace() || is_invisible(c)
}

#[inline]
pub(super) fn is_line_break(c: char) -> bool {
    matches!(c, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

#[inline(always)]
fn is_space(c: char) -> bool {
    if c.is_ascii() { c == ' ' || c == '\t' } else { is_blank(c) && !is_line_break(c) }
}

#[inline]
fn is_visible(gap: &str) -> bool {
    !gap.chars().all(is_invisible)
}
