//! The grammar: two public keys, with white space between them.
//!
//! ```text
//! 5764801
//! 17807724
//! ```

use anyhow::Result;
use common::parse::{Fault, Parsed, expect, number, refuse, validate, whole, wide_separator};
use nom::Parser;
use nom::combinator::{eof, opt};
use nom::sequence::{separated_pair, terminated};

use crate::group::Group;
use crate::handshake::Handshake;

/// Reads the keys, for the puzzle's group. A fault in them is an [`InputError`](crate::InputError).
pub fn parse(text: &str) -> Result<Handshake<'static>> {
    parse_in(Group::puzzle(), text)
}

/// [`parse`] for any group.
pub fn parse_in<'a>(group: &'a Group, text: &str) -> Result<Handshake<'a>> {
    let card = public_key(group, "the first public key, the card's: a number");
    let door = public_key(group, "the second public key, the door's: a number");
    let end = expect("the end of the input after the two public keys", eof);

    let keys = separated_pair(card, space_after_key, door);
    let (card_key, door_key) = whole(text, terminated(keys, (space_after_key, end)))?;
    Ok(Handshake { group, card_key, door_key })
}

/// A number that is a power of the group's subject.
fn public_key<'a>(
    group: &Group,
    what: &'static str,
) -> impl Parser<&'a str, Output = u32, Error = Fault<'a>> {
    let subject = group.subject();
    let modulus = group.modulus();
    validate(number(what, 1..=modulus - 1), move |key| {
        if group.contains(key) {
            Ok(key)
        } else {
            Err(format!(
                "expected a public key, but {key} is no power of {subject} modulo {modulus}"
            ))
        }
    })
}

/// Any white space, or none. A comma is refused, since `5,764` could be one key or two.
fn space_after_key(input: &str) -> Parsed<'_, ()> {
    match opt(wide_separator).parse(input)? {
        (_, Some(separator)) if separator.contains(',') => refuse(
            input,
            "expected keys with no comma: one could stand between them, or mark the thousands",
        ),
        (rest, _) => Ok((rest, ())),
    }
}
