//! The grammar: two decks, under headings or with only a blank line between them.
//!
//! ```text
//! Player 1:        Player 1's deck: 9, 2        9
//! 9                Player 2's deck: 5, 8        2
//! 2
//!                                               5
//! Player 2:                                     8
//! 5
//! 8
//! ```

use anyhow::Result;
use common::hash::HashSet;
use common::parse::{
    Fault, Parsed, expect, gap, keyword, number, refuse, spaces, validate, whole, wide_gap,
    wide_separator,
};
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::{char, digit1, line_ending, one_of};
use nom::combinator::{eof, not, opt, peek, value};
use nom::multi::separated_list1;
use nom::sequence::{delimited, preceded, terminated};

use crate::deal::{Card, Deal, LOWEST_CARD, MAX_CARDS};

/// Reads the deal. A fault in it is an [`InputError`](crate::InputError).
pub fn parse(text: &str) -> Result<Deal> {
    whole(text, expect("`Player 1:`", alt((headed_decks, bare_decks))))
}

/// Two decks, each under its heading.
fn headed_decks(input: &str) -> Parsed<'_, Deal> {
    let mut dealt = HashSet::default();
    let second_heading = expect("a card, or `Player 2:`", heading('2'));
    let end = expect("a card, or the end of player 2's deck", eof);

    let (input, one) =
        delimited(heading('1'), deck(wide_separator, &mut dealt), second_heading).parse(input)?;
    let (input, two) = terminated(deck(wide_separator, &mut dealt), end).parse(input)?;
    Ok((input, Deal::new([&one, &two])))
}

/// Two decks with no headings, which only a blank line can tell apart.
fn bare_decks(start: &str) -> Parsed<'_, Deal> {
    let mut dealt = HashSet::default();
    let within_deck = |input| preceded(not(blank_line), wide_separator).parse(input);

    let (input, one) = preceded(peek(digit1), deck(within_deck, &mut dealt)).parse(start)?;
    if input.is_empty() {
        return refuse(start, "expected two decks, under headings or with a blank line between");
    }
    let (input, two) = deck(within_deck, &mut dealt).parse(input)?;
    if input.starts_with(|c: char| c.is_ascii_digit()) {
        return refuse(input, "expected two decks, but a blank line starts a third one here");
    }
    let (input, _) = expect("a card", eof)(input)?;
    Ok((input, Deal::new([&one, &two])))
}

/// `Player 1:`, `Player 1` or `Player 1's deck:`, and the gap after it.
fn heading<'a>(player: char) -> impl Parser<&'a str, Output = (), Error = Fault<'a>> {
    let name = (keyword("player"), spaces, char(player), not(digit1));
    let possessive = (one_of("'’"), keyword("s"), spaces, keyword("deck"));
    value((), (name, opt(possessive), spaces, opt(char(':')), wide_gap))
}

/// One or more cards that are not yet `dealt`, and the gap after them.
fn deck<'a>(
    separator: impl Parser<&'a str, Error = Fault<'a>>,
    dealt: &mut HashSet<Card>,
) -> impl Parser<&'a str, Output = Vec<Card>, Error = Fault<'a>> {
    let new_card = validate(card, |card| {
        if !dealt.insert(card) {
            Err(format!("expected a new card, but {card} is already dealt"))
        } else if dealt.len() > MAX_CARDS {
            Err(format!("expected no more than the limit of {MAX_CARDS} cards"))
        } else {
            Ok(card)
        }
    });
    terminated(expect("a card", separated_list1(separator, new_card)), wide_gap)
}

fn card(input: &str) -> Parsed<'_, Card> {
    // `number` insists, so look for a digit first: anything else just ends the deck.
    let value = preceded(peek(digit1), number("a card", LOWEST_CARD.into()..=Card::MAX.into()));
    value.map(|value| value as Card).parse(input)
}

/// The end of a line, and then a line with nothing on it.
fn blank_line(input: &str) -> Parsed<'_, ()> {
    let line_break = || alt((line_ending, tag("\r")));
    value((), (gap, line_break(), gap, line_break())).parse(input)
}
