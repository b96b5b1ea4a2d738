//! The grammar: a food on each line.
//!
//! ```text
//! oat rye kale (contains dairy, fish)
//! oat, salt (contains: soy and fish)
//! rye (contains)
//! ```

use anyhow::Result;
use common::parse::{
    Parsed, expect, gap, keyword, lines, refuse, separator, spaces, validate, whole,
};
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take_while1;
use nom::character::complete::{char, one_of, satisfy};
use nom::combinator::{not, recognize, value};
use nom::multi::{separated_list0, separated_list1};
use nom::sequence::{delimited, preceded};

use crate::fast::Scanner;
use crate::foods::Foods;
use crate::menu::Menu;
use crate::name::{is_in_name, is_name, tidy};

/// Reads the foods, and finds each allergen's candidates.
///
/// A fault in them is an [`InputError`](crate::InputError).
pub fn parse(text: &str) -> Result<Menu> {
    let (mut foods, mut scanner) = (Foods::new(), Scanner::default());
    let line = |input| {
        // The short cut reads a plain line just as `food` does, and leaves any other line to it.
        let (rest, added) = match scanner.plain_food(input, &mut foods.lexicon) {
            Some((rest, ingredients, allergens)) => (rest, foods.add(ingredients, allergens)),
            None => {
                let (rest, spellings) = food(input)?;
                let [ingredients, allergens] = spellings.map(|list| foods.lexicon.names(list));
                (rest, foods.add(&ingredients, &allergens))
            }
        };
        added.map_or_else(|message| refuse(input, message), |()| Ok((rest, ())))
    };
    whole(text, lines(line))?;
    Ok(Menu::new(foods))
}

/// A food's ingredients and its allergens, as they are spelled.
pub fn food(input: &str) -> Parsed<'_, [Vec<&str>; 2]> {
    (ingredients, allergens).map(<[_; 2]>::from).parse(input)
}

fn ingredients(input: &str) -> Parsed<'_, Vec<&str>> {
    delimited(gap, expect("an ingredient", separated_list1(separator, name)), gap).parse(input)
}

fn allergens(input: &str) -> Parsed<'_, Vec<&str>> {
    let open = expect("an ingredient, or `(contains ...)`", char('('));
    let close = expect("an allergen, or `)`", char(')'));
    let list = separated_list0(separator, name).map(|mut names| {
        names.retain(|name| !is_and(name));
        names
    });
    delimited((open, spaces, expect("`contains`", contains), gap), list, (gap, close)).parse(input)
}

fn contains(input: &str) -> Parsed<'_, ()> {
    let colon = value((), preceded(spaces, char(':')));
    let end_of_word = alt((colon, value((), separator), not(satisfy(is_in_name))));
    preceded(keyword("contains"), end_of_word).parse(input)
}

/// Also reads a bullet, so as to refuse it by name.
fn name(input: &str) -> Parsed<'_, &str> {
    let bullet = recognize(one_of("*+•◦▪–—"));
    validate(alt((take_while1(is_in_name), bullet)), |word| {
        is_name(word).then_some(word).ok_or_else(|| {
            "expected a name, but this looks like a line number or a bullet: \
             a name holds a letter, and does not start with a hyphen"
                .into()
        })
    })(input)
}

fn is_and(word: &str) -> bool {
    if word.is_ascii() { word.eq_ignore_ascii_case("and") } else { tidy(word) == "and" }
}
