//! The grammar: a food on each line.
//!
//! ```text
//! oat rye kale (contains dairy, fish)
//! oat, salt (contains: soy and fish)
//! rye (contains)
//! ```

use anyhow::Result;
use common::parse::{
    Parsed, expect, gap, keyword, lines, no_label, refuse, separator, spaces, validate, whole,
};
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take_while1;
use nom::character::complete::{char, satisfy};
use nom::combinator::{not, opt, value};
use nom::sequence::preceded;

use crate::fast::{self, Name};
use crate::foods::Foods;
use crate::menu::{Candidates, Menu, narrow};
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
    let (mut foods, mut candidates) = (Foods::new(), Candidates::default());
    candidates.reserve(8); // A puzzle has about eight allergens.
    // Every line reads its two lists into the same memory.
    let mut lists = [128, 16].map(Vec::with_capacity);
    let line = |input| {
        let (rest, ()) = food(input, &mut foods, &mut lists)?;
        let added = foods.add(&lists).and_then(|()| narrow(&mut candidates, &foods));
        added.map_or_else(|limit| refuse(input, limit), |()| Ok((rest, ())))
    };
    whole(text, (no_label(text), lines(line)))?;
    Ok(Menu::new(foods, candidates))
}

fn food<'a>(input: &'a str, foods: &mut Foods, lists: &mut [Vec<Name>; 2]) -> Parsed<'a, ()> {
    let [ingredients, allergens] = lists;
    let (input, ()) = names(input, foods, ingredients)?;
    if ingredients.is_empty() {
        return refuse(input, NOT_A_NAME);
    }
    let open = expect("an ingredient, or `(contains ...)`", char('('));
    let (input, _) = (open, spaces, expect("`contains`", contains)).parse(input)?;
    let (input, ()) = names(input, foods, allergens)?;
    let and = foods.name("and");
    allergens.retain(|&name| name != and);
    value((), expect("an allergen, or `)`", char(')'))).parse(input)
}

fn contains(input: &str) -> Parsed<'_, ()> {
    let colon = value((), preceded(spaces, char(':')));
    let end_of_word = alt((colon, value((), separator), not(satisfy(is_in_name))));
    preceded(keyword("contains"), end_of_word).parse(input)
}

/// Any number of names, with gaps around them: runs of plain ones, and any others in between.
fn names<'a>(start: &'a str, foods: &mut Foods, list: &mut Vec<Name>) -> Parsed<'a, ()> {
    list.clear();
    let mut input = start;
    loop {
        (input, _) = fast::plain_names(input, gap, spelling, list)?;
        if list.len() > MAX_LIST {
            return refuse(start, format!("expected a list within the limit of {MAX_LIST} names"));
        }
        let (rest, Some(other)) = opt(spelling).parse(input)? else { return Ok((input, ())) };
        list.push(foods.name(other));
        input = rest;
    }
}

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
