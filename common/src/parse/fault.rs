//! How a grammar says what is wrong, and where.

use nom::error::{ErrorKind, ParseError};
use nom::{IResult, Offset, Parser};

use super::markdown::{FENCE_MARKS, ends_on_fence_line};
use crate::error::InputError;
use crate::text::{is_invisible, is_line_break};

/// What every parser returns: the rest of the text and a value, or a [`Fault`].
pub type Parsed<'a, T> = IResult<&'a str, T, Fault<'a>>;

/// Where a parser stopped, and why.
#[derive(Debug)]
pub struct Fault<'a> {
    at: &'a str,
    message: Option<Box<str>>,
}

impl Fault<'_> {
    /// The fault as an error at its line and column in `text`.
    pub(super) fn locate(self, text: &str) -> InputError {
        let offset = text.offset(self.at);
        let mut message = String::from(self.message.as_deref().unwrap_or("unexpected text"));
        let (before, after) = text.split_at(offset);
        let is_inside = !before.chars().all(is_invisible);
        if (is_inside && before.ends_with(is_invisible)) || after.starts_with(is_invisible) {
            message += " (there is an invisible character here)";
        } else if after.starts_with(|c| is_line_break(c) && !"\n\r".contains(c)) {
            message += " (the line break here is not LF, CRLF or CR)";
        }
        // Finding the ends of a huge line takes far longer than finding that there is no fence.
        let end = || offset + after.find(is_line_break).unwrap_or(after.len());
        if FENCE_MARKS.iter().any(|&c| text.contains(c)) && ends_on_fence_line(&text[..end()]) {
            message += " (this is on a fence's line: delete the fence, and any label after it)";
        }
        InputError::new(text, offset, message)
    }
}

impl<'a> ParseError<&'a str> for Fault<'a> {
    #[inline]
    fn from_error_kind(at: &'a str, _: ErrorKind) -> Self {
        Self { at, message: None }
    }

    #[inline]
    fn append(_: &'a str, _: ErrorKind, other: Self) -> Self {
        other
    }
}

/// Ends the parse, blaming the start of `at`, which is a part of the text.
#[cold]
pub fn refuse<T>(at: &str, message: impl Into<Box<str>>) -> Parsed<'_, T> {
    Err(nom::Err::Failure(Fault { at, message: Some(message.into()) }))
}

/// Insists on `parser`. If it does not match, the message is "expected" and then `what`.
#[inline(always)]
pub fn expect<'a, T>(
    what: &'static str,
    mut parser: impl Parser<&'a str, Output = T, Error = Fault<'a>>,
) -> impl FnMut(&'a str) -> Parsed<'a, T> {
    #[inline(always)]
    move |input| match parser.parse_complete(input) {
        Err(nom::Err::Error(_)) => refuse(input, ["expected ", what].concat()),
        other => other,
    }
}

/// Passes what `parser` reads to `check`. If that gives a message, it blames where `parser` began.
pub fn validate<'a, T, U>(
    mut parser: impl Parser<&'a str, Output = T, Error = Fault<'a>>,
    mut check: impl FnMut(T) -> Result<U, String>,
) -> impl FnMut(&'a str) -> Parsed<'a, U> {
    move |input| {
        let (rest, value) = parser.parse_complete(input)?;
        check(value).map_or_else(|message| refuse(input, message), |value| Ok((rest, value)))
    }
}
