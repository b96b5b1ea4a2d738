//! The grammar: the cups' labels, as digits in a row or as numbers with separators between them.
//!
//! ```text
//! 389125467        3, 8, 9, 1, 2, 5, 4, 6, 7
//! ```

use anyhow::Result;
use common::hash::HashSet;
use common::parse::{Fault, Parsed, expect, validate, whole, wide_gap, wide_separator};
use common::text::brief;
use nom::Parser;
use nom::branch::alt;
use nom::character::complete::{digit1, satisfy};
use nom::combinator::{eof, peek, recognize};
use nom::multi::{many1, separated_list1};
use nom::sequence::{preceded, terminated};

use crate::circle::MIN_CUPS;
use crate::labels::{Label, Labels};

const A_LABEL: &str = "a cup's label, a digit from 1 to 9";

/// Reads the labels. A fault in them is an [`InputError`](crate::InputError).
pub fn parse(text: &str) -> Result<Labels> {
    let cups = expect(A_LABEL, alt((separated_numbers, digits_in_a_row)));
    let end = (wide_gap, expect(A_LABEL, eof));
    whole(text, validate(terminated(cups, end), whole_circle))
}

/// Checks that the labels, which are all different, are enough for a move and leave none out.
fn whole_circle(cups: Vec<Label>) -> Result<Labels, String> {
    let count = cups.len() as u32;
    if count < MIN_CUPS {
        return Err(format!("expected at least {MIN_CUPS} cups, but found {count}"));
    }
    match (1..=count).find(|label| !cups.contains(label)) {
        Some(cup) => Err(format!("expected the labels 1 to {count}, but there is no cup {cup}")),
        None => Ok(Labels(cups)),
    }
}

/// Two or more labels, with separators between them.
fn separated_numbers(input: &str) -> Parsed<'_, Vec<Label>> {
    let two_numbers = (digit1, wide_separator, digit1);
    preceded(peek(two_numbers), separated_list1(wide_separator, new_label(digit1))).parse(input)
}

/// Labels of one digit each, with nothing between them.
fn digits_in_a_row(input: &str) -> Parsed<'_, Vec<Label>> {
    let one_digit = recognize(satisfy(|c| c.is_ascii_digit()));
    many1(new_label(one_digit)).parse(input)
}

/// Reads `digits` as a label, which must differ from all that this parser has read before.
fn new_label<'a>(
    digits: impl Parser<&'a str, Output = &'a str, Error = Fault<'a>>,
) -> impl Parser<&'a str, Output = Label, Error = Fault<'a>> {
    let mut seen = HashSet::default();
    validate(digits, move |digits| match digits.parse() {
        Ok(0) => Err(format!("expected {A_LABEL}")),
        Ok(cup @ 1..=9) if seen.insert(cup) => Ok(cup),
        Ok(cup @ 1..=9) => Err(format!("expected a new label, but there is already a cup {cup}")),
        _ => Err(format!(
            "the label {} is above 9: labels with separators are read as whole numbers",
            brief(digits)
        )),
    })
}
