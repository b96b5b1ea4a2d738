//! The grammar: two headed decks, their cards on separate lines or typed along one.

use anyhow::Result;
use common::parse::{Parsed, expect, number, refuse, spaces, whole, wide_gap};
use nom::Parser;
use nom::bytes::complete::tag_no_case;
use nom::character::complete::char;
use nom::combinator::eof;
use nom::sequence::terminated;

use crate::{Card, Deal, MAX_CARDS};

/// Reads the deal. A fault in it is a [`common::InputError`].
pub fn parse(text: &str) -> Result<Deal> {
    whole(text, deal)
}

fn deal(input: &str) -> Parsed<'_, Deal> {
    let (input, _) = expect("`Player 1:`", heading('1'))(input)?;
    let (input, first) = deck(input, &[])?;
    let (input, _) = expect("a card, or `Player 2:`", heading('2'))(input)?;
    let (input, second) = deck(input, &first)?;
    let (input, _) = expect("a card, or the end of player 2's deck", eof)(input)?;
    Ok((input, Deal([first, second])))
}

fn heading(player: char) -> impl Fn(&str) -> Parsed<'_, ()> {
    move |input| {
        let heading = (tag_no_case("player"), spaces, char(player), spaces, char(':'), wide_gap);
        heading.map(drop).parse(input)
    }
}

/// One or more cards, none of them repeated or already `dealt`.
fn deck<'a>(mut input: &'a str, dealt: &[Card]) -> Parsed<'a, Vec<Card>> {
    let mut deck = Vec::new();
    while deck.is_empty() || input.starts_with(|c: char| c.is_ascii_digit()) {
        let (rest, card) = terminated(card, wide_gap).parse(input)?;
        if dealt.contains(&card) || deck.contains(&card) {
            return refuse(input, format!("expected a new card, but {card} is already dealt"));
        }
        if dealt.len() + deck.len() == MAX_CARDS {
            return refuse(input, format!("expected no more than the limit of {MAX_CARDS} cards"));
        }
        deck.push(card);
        input = rest;
    }
    Ok((input, deck))
}

fn card(input: &str) -> Parsed<'_, Card> {
    number("a card", 1..=Card::MAX.into()).map(|card| card as Card).parse(input)
}
