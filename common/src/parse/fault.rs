//! How a grammar says what is wrong, and where.

use nom::error::{ErrorKind, ParseError};
use nom::{IResult, Offset, Parser};

use super::hint;
use crate::error::InputError;

/// What every parser returns: the rest of the text and a value, or a [`Fault`].
pub type Parsed<'a, T> = IResult<&'a str, T, Fault<'a>>;

/// Where a parser stopped, and why.
#[derive(Debug)]
pub struct Fault<'a> {
    /// A part of the text, which starts where the fault is.
    at: &'a str,
    /// Only a refusal has a message. nom's own errors have none.
    message: Option<Box<str>>,
}

impl Fault<'_> {
    /// The fault as an error at its line and column in `text`, of which `content` was parsed.
    pub(super) fn locate(self, text: &str, content: &str) -> InputError {
        let offset = text.offset(self.at);
        let mut message = String::from(self.message.as_deref().unwrap_or("unexpected text"));
        let hints = [hint::hidden_character(text, offset), hint::fence(text, content, offset)];
        for hint in hints.into_iter().flatten() {
            message += &format!(" ({hint})");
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
    Err(refusal(at, message))
}

/// The error that [`refuse`] gives, for use with `map_err`.
#[cold]
pub fn refusal(at: &str, message: impl Into<Box<str>>) -> nom::Err<Fault<'_>> {
    nom::Err::Failure(Fault { at, message: Some(message.into()) })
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
        match check(value) {
            Ok(checked) => Ok((rest, checked)),
            Err(message) => refuse(input, message),
        }
    }
}
