//! The grammar: a food on each line.
//!
//! ```text
//! oat rye kale (contains dairy, fish)
//! oat, salt (contains: soy and fish)
//! rye (contains)
//! ```

use anyhow::Result;
use common::parse::{
    Parsed, expect, gap, keyword, lines, no_label, refusal, refuse, separator, spaces, validate,
    whole,
};
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take_while1;
use nom::character::complete::{char, satisfy};
use nom::combinator::{not, value};
use nom::multi::many0_count;
use nom::sequence::preceded;

use crate::fast::{self, Name};
use crate::foods::{Foods, Lists};
use crate::menu::{Candidates, Menu};
use crate::name::{is_in_name, starts_name};

/// The most names in a food's list of ingredients, or in its list of allergens.
pub const MAX_LIST: usize = 10_000;
/// The longest spelling of a name, in bytes.
pub const MAX_NAME_BYTES: usize = 1000;

const NOT_A_NAME: &str = "expected a name, which starts with a letter, not a number or a bullet";

/// Reads the foods, and finds each allergen's candidates.
///
/// A fault in them is an [`InputError`](crate::InputError).
pub fn parse(text: &str) -> Result<Menu> {
    let mut foods = Foods::new();
    let mut candidates = Candidates::new();
    // Every line is read into the same two lists, so that none has to allocate its own.
    let mut lists = Lists::new();
    let line = |input| {
        let (rest, ()) = food(input, &mut foods, &mut lists)?;
        let over_limit = |message| refusal(input, message);
        foods.add(&lists).map_err(over_limit)?;
        candidates.narrow(&foods).map_err(over_limit)?;
        Ok((rest, ()))
    };
    whole(text, (no_label(text), lines(line)))?;
    Ok(Menu::new(foods, candidates))
}

/// A food: its ingredients, and then its allergens in `(contains ...)`.
fn food<'a>(input: &'a str, foods: &mut Foods, lists: &mut Lists) -> Parsed<'a, ()> {
    let (input, _) = ingredients(input, foods, &mut lists.ingredients)?;
    let (input, _) = expect("an ingredient, or `(contains ...)`", char('('))(input)?;
    let (input, _) = spaces(input)?;
    let (input, _) = expect("`contains`", contains)(input)?;
    let (input, _) = allergens(input, foods, &mut lists.allergens)?;
    let (input, _) = expect("an allergen, or `)`", char(')'))(input)?;
    Ok((input, ()))
}

/// One or more names.
fn ingredients<'a>(input: &'a str, foods: &mut Foods, list: &mut Vec<Name>) -> Parsed<'a, ()> {
    let (input, _) = names(input, foods, list)?;
    if list.is_empty() {
        return refuse(input, NOT_A_NAME);
    }
    Ok((input, ()))
}

/// The word `contains`, which may have a colon after it.
fn contains(input: &str) -> Parsed<'_, ()> {
    let colon = value((), preceded(spaces, char(':')));
    let end_of_word = alt((colon, value((), separator), not(satisfy(is_in_name))));
    preceded(keyword("contains"), end_of_word).parse(input)
}

/// Any number of names, among which `and` is only a separator.
fn allergens<'a>(input: &'a str, foods: &mut Foods, list: &mut Vec<Name>) -> Parsed<'a, ()> {
    let (input, _) = names(input, foods, list)?;
    let and = foods.name("and");
    list.retain(|&name| name != and);
    Ok((input, ()))
}

/// Any number of names, with gaps around them. They replace what is in `list`.
///
/// Nearly all names are short and plain, and `fast/` reads a run of those as one token. So a list
/// is such a run, and then any number of other names, each with another run after it.
fn names<'a>(start: &'a str, foods: &mut Foods, list: &mut Vec<Name>) -> Parsed<'a, ()> {
    list.clear();
    let (input, _) = plain_run(start, start, list)?;
    let other_name_and_run = |input| {
        let (input, other_name) = spelling(input)?;
        list.push(foods.name(other_name));
        plain_run(input, start, list)
    };
    value((), many0_count(other_name_and_run)).parse(input)
}

/// Any number of plain names, with gaps around them. They join the `list` that began at `start`.
#[inline(always)]
fn plain_run<'a>(input: &'a str, start: &'a str, list: &mut Vec<Name>) -> Parsed<'a, ()> {
    let (input, _) = fast::plain_names(input, gap, spelling, list)?;
    if list.len() > MAX_LIST {
        return refuse(start, format!("expected a list within the limit of {MAX_LIST} names"));
    }
    Ok((input, ()))
}

/// One name, as it is written.
fn spelling(input: &str) -> Parsed<'_, &str> {
    validate(take_while1(is_in_name), |word: &str| {
        if !word.starts_with(starts_name) {
            Err(NOT_A_NAME.into())
        } else if word.len() > MAX_NAME_BYTES {
            Err(format!("expected a name within the limit of {MAX_NAME_BYTES} bytes"))
        } else {
            Ok(word)
        }
    })(input)
}
