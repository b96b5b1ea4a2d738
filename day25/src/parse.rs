//! The grammar: two public keys, with white space between them.

use anyhow::Result;
use common::parse::{Parsed, blanks, expect, number, refuse, whole};
use nom::Parser;
use nom::combinator::eof;
use nom::sequence::terminated;

use crate::Group;

/// The two public keys, both known to be powers of their group's subject.
#[derive(Clone, Copy, Debug)]
pub struct Handshake<'a> {
    pub(crate) group: &'a Group,
    pub(crate) card: u32,
    pub(crate) door: u32,
}

/// Reads the keys, for the puzzle's group. A fault in them is a [`common::InputError`].
pub fn parse(text: &str) -> Result<Handshake<'static>> {
    parse_in(Group::puzzle(), text)
}

/// [`parse`] for any group.
pub fn parse_in<'a>(group: &'a Group, text: &str) -> Result<Handshake<'a>> {
    let card = public_key(group, "the first public key, the card's: a number");
    let door = public_key(group, "the second public key, the door's: a number");
    let end = expect("the end of the input after the two public keys", eof);
    whole(text, (card, door, end).map(|(card, door, _)| Handshake { group, card, door }))
}

fn public_key<'a>(group: &Group, what: &'static str) -> impl Fn(&'a str) -> Parsed<'a, u32> {
    move |input| {
        let (subject, modulus) = (group.subject(), group.modulus());
        let (rest, key) = terminated(number(what, 1..=modulus - 1), blanks).parse(input)?;
        if group.contains(key) {
            return Ok((rest, key));
        }
        refuse(
            input,
            format!("expected a public key, but {key} is no power of {subject} modulo {modulus}"),
        )
    }
}
