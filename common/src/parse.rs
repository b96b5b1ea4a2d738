//! The nom pieces that the days' grammars are built from.
//!
//! White space is as generous as people are: any Unicode space will do, and a line may end in
//! LF, CRLF or CR.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use anyhow::{Result, bail, ensure};
use nom::bytes::complete::take_while;
use nom::character::complete::u32;
use nom::combinator::eof;
use nom::error::{ErrorKind, ParseError};
use nom::sequence::terminated;
use nom::{Finish, IResult, Parser};

use crate::{InputError, input};

/// A bit for each of the first 64 characters. Testing one is quicker than a `match`.
type AsciiSet = u64;

const SPACES: AsciiSet = 1 << b' ' | 1 << b'\t' | 1 << b'\x0b' | 1 << b'\x0c';
const LINE_BREAKS: AsciiSet = 1 << b'\n' | 1 << b'\r';
const COMMA: AsciiSet = 1 << b',';

/// What every parser returns: the rest of the text and a value, or a [`Fault`].
pub type Parsed<'a, T> = IResult<&'a str, T, Fault<'a>>;

/// Where a parser stopped, and why. [`whole`] turns it into an [`InputError`].
#[derive(Debug)]
pub struct Fault<'a> {
    at: &'a str,
    message: Cow<'static, str>,
}

impl<'a> ParseError<&'a str> for Fault<'a> {
    #[inline]
    fn from_error_kind(at: &'a str, _: ErrorKind) -> Self {
        Self { at, message: "unexpected text".into() }
    }

    #[inline]
    fn append(_: &'a str, _: ErrorKind, other: Self) -> Self {
        other
    }
}

/// Runs `grammar` on all of `text`, from its first character that is not white space.
pub fn whole<'a, T>(
    text: &'a str,
    grammar: impl Parser<&'a str, Output = T, Error = Fault<'a>>,
) -> Result<T> {
    input::check_size(text.len())?;
    let content = text.trim_matches(is_blank);
    ensure!(!content.is_empty(), "the input is empty");
    match terminated(grammar, eof).parse_complete(content).finish() {
        Ok((_, value)) => Ok(value),
        Err(Fault { at, message }) => {
            let offset = text.trim_end_matches(is_blank).len() - at.len();
            bail!(InputError::new(text, offset, message.into_owned()))
        }
    }
}

/// Stops the parse for good, blaming the start of `at`, which is the rest of the text.
#[cold]
pub fn refuse<T>(at: &str, message: impl Into<Cow<'static, str>>) -> Parsed<'_, T> {
    Err(nom::Err::Failure(Fault { at, message: message.into() }))
}

/// Insists on `parser`. If it does not match, the message is "expected" and then `what`.
#[inline]
pub fn expect<'a, T>(
    what: &'static str,
    mut parser: impl Parser<&'a str, Output = T, Error = Fault<'a>>,
) -> impl FnMut(&'a str) -> Parsed<'a, T> {
    move |input| match parser.parse(input) {
        Err(nom::Err::Error(_)) => refuse(input, format!("expected {what}")),
        other => other,
    }
}

/// Insists on a decimal number within `range`.
#[inline]
pub fn number<'a>(
    what: &'static str,
    range: RangeInclusive<u32>,
) -> impl FnMut(&'a str) -> Parsed<'a, u32> {
    move |input| match u32::<_, Fault>(input) {
        Ok((rest, number)) if range.contains(&number) => Ok((rest, number)),
        _ => refuse(input, format!("expected {what} from {} to {}", range.start(), range.end())),
    }
}

/// Runs `line` on each line that is not blank, to the end of the text.
#[inline]
pub fn lines<'a, T>(
    mut line: impl FnMut(&'a str) -> Parsed<'a, T>,
) -> impl FnMut(&'a str) -> Parsed<'a, Vec<T>> {
    #[inline(always)]
    move |mut input| {
        // Room for a typical puzzle's lines.
        let mut values = Vec::with_capacity(1024);
        while !input.is_empty() {
            let (rest, value) = line(input)?;
            values.push(value);
            let (rest, _) = spaces(rest)?;
            if !at_line_end(rest) {
                return refuse(rest, "expected the end of the line");
            }
            (input, _) = blanks(rest)?;
        }
        Ok((input, values))
    }
}

/// Whether nothing is left of the current line.
#[inline]
pub fn at_line_end(input: &str) -> bool {
    matches!(input.as_bytes(), [] | [b'\n' | b'\r', ..])
}

/// Any white space within a line.
#[inline(always)]
pub fn spaces(input: &str) -> Parsed<'_, &str> {
    white_space(input, SPACES)
}

/// Any white space, line breaks included.
#[inline(always)]
pub fn blanks(input: &str) -> Parsed<'_, &str> {
    white_space(input, SPACES | LINE_BREAKS)
}

/// Any white space and commas within a line.
#[inline(always)]
pub fn gap(input: &str) -> Parsed<'_, &str> {
    white_space(input, SPACES | COMMA)
}

/// Any white space and commas, line breaks included.
#[inline]
pub fn wide_gap(input: &str) -> Parsed<'_, &str> {
    white_space(input, SPACES | LINE_BREAKS | COMMA)
}

/// The first `N` bytes of `text`, for a scanner that reads a block at a time. Near the end of the
/// text, they are copied to `spare` and padded with zeros.
#[inline(always)]
pub fn padded_block<'a, const N: usize>(
    text: &'a [u8],
    spare: &'a mut Option<[u8; N]>,
) -> &'a [u8; N] {
    text.first_chunk().unwrap_or_else(|| {
        let block = spare.insert([0; N]);
        block[..text.len()].copy_from_slice(text);
        block
    })
}

/// nom's `take_while`, with a short cut that does not decode ASCII.
#[inline(always)]
pub fn run_of(input: &str, belongs: impl Fn(char) -> bool) -> Parsed<'_, &str> {
    match input.bytes().position(|byte| !byte.is_ascii() || !belongs(byte.into())) {
        Some(end) if input.as_bytes()[end].is_ascii() => Ok((&input[end..], &input[..end])),
        _ => decoded_run_of(input, belongs),
    }
}

#[cold]
fn decoded_run_of(input: &str, belongs: impl Fn(char) -> bool) -> Parsed<'_, &str> {
    take_while(belongs)(input)
}

#[inline(always)]
fn white_space(input: &str, ascii: AsciiSet) -> Parsed<'_, &str> {
    run_of(input, |c| is_white(c, ascii))
}

#[inline]
fn is_blank(c: char) -> bool {
    is_white(c, SPACES | LINE_BREAKS)
}

#[inline(always)]
fn is_white(c: char, ascii: AsciiSet) -> bool {
    if c.is_ascii() {
        return ascii.unbounded_shr(c.into()) & 1 == 1;
    }
    // Zero-width spaces and byte order marks come along with pasted text, and nobody sees them.
    c.is_whitespace() || c == '\u{200b}' || c == '\u{feff}'
}
