//! The grammar: the digits 1 to n in some order, together or typed apart.

use anyhow::Result;
use common::parse::{Parsed, expect, refuse, whole, wide_gap};
use nom::Parser;
use nom::character::complete::one_of;
use nom::sequence::terminated;

/// The size of the smallest circle: a current cup, three to lift, and a destination.
pub const MIN_CUPS: u32 = 5;

/// The cups' labels, clockwise from the current cup: 1 to n in some order, with n from 5 to 9.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Labels(Vec<u32>);

impl Labels {
    /// The labels in order.
    pub fn as_slice(&self) -> &[u32] {
        &self.0
    }

    pub(crate) fn count(&self) -> u32 {
        self.0.len() as u32
    }
}

/// Reads the labels. A fault in them is a [`common::InputError`].
pub fn parse(text: &str) -> Result<Labels> {
    whole(text, labels)
}

fn labels(start: &str) -> Parsed<'_, Labels> {
    let mut labels = Labels(Vec::new());
    let mut input = start;
    while !input.is_empty() {
        let (rest, label) = terminated(label, wide_gap).parse(input)?;
        if labels.0.contains(&label) {
            return refuse(
                input,
                format!("expected a new label, but there is already a cup {label}"),
            );
        }
        labels.0.push(label);
        input = rest;
    }
    let count = labels.count();
    if count < MIN_CUPS {
        return refuse(input, format!("expected at least {MIN_CUPS} cups, but found {count}"));
    }
    match (1..=count).find(|label| !labels.0.contains(label)) {
        Some(missing) => refuse(
            start,
            format!("expected the labels 1 to {count}, but there is no cup {missing}"),
        ),
        None => Ok((input, labels)),
    }
}

fn label(input: &str) -> Parsed<'_, u32> {
    let digit = one_of("123456789").map_opt(|digit| digit.to_digit(10));
    expect("a cup's label, a digit from 1 to 9", digit)(input)
}
