//! The grammar: a food on each line, as `oat rye (contains dairy, fish)`.

use anyhow::Result;
use common::parse::{Parsed, expect, gap, lines, refuse, run_of, spaces, whole};
use fearless_simd::Level;
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, tag_no_case};
use nom::character::complete::{char, satisfy};
use nom::combinator::not;

use crate::menu::{Draft, MAX_ALLERGENS, Menu};
use crate::name::{Lexicon, Name};
use crate::scan;

/// Reads the foods. A fault in them is a [`common::InputError`].
pub fn parse(text: &str) -> Result<Menu<'_>> {
    let (mut menu, mut list) = (Draft::new(), Vec::with_capacity(128));
    whole(text, lines(|input| food(input, &mut menu, &mut list)))?;
    Ok(menu.finish())
}

/// Adds one food to the menu. `list` is working space.
fn food<'a>(input: &'a str, menu: &mut Draft<'a>, list: &mut Vec<Name>) -> Parsed<'a, ()> {
    let (input, _) = names(input, &mut menu.lexicon, list)?;
    if list.is_empty() {
        return refuse(input, "expected an ingredient");
    }
    let food = menu.add_food(list);
    let (input, _) = expect("an ingredient, or `(contains ...)`", (char('('), spaces))(input)?;
    let (allergens, _) = expect("`contains`", contains)(input)?;
    let (input, _) = names(allergens, &mut menu.lexicon, list)?;
    if !list.iter().all(|&allergen| menu.list_allergen(food, allergen)) {
        return refuse(
            allergens,
            format!("expected no more than the limit of {MAX_ALLERGENS} allergens"),
        );
    }
    expect("an allergen, or `)`", char(')').map(drop))(input)
}

/// Any number of names, typed apart. They replace what was in `list`.
fn names<'a>(
    mut input: &'a str,
    lexicon: &mut Lexicon<'a>,
    list: &mut Vec<Name>,
) -> Parsed<'a, ()> {
    list.clear();
    loop {
        (input, _) = gap(scan::plain_names(Level::new(), input, list))?;
        let (rest, spelling) = run_of(input, is_in_name)?;
        if spelling.is_empty() {
            return Ok((input, ()));
        }
        list.push(lexicon.name(spelling));
        input = rest;
    }
}

fn contains(input: &str) -> Parsed<'_, ()> {
    // The exact spelling is much quicker to match, so it is tried first.
    let word = alt((tag("contains"), tag_no_case("contains")));
    (word, not(satisfy(is_in_name))).map(drop).parse(input)
}

/// Letters, accents and digits of any script, with `_`, `-` and apostrophes.
#[inline]
fn is_in_name(c: char) -> bool {
    unicode_ident::is_xid_continue(c) || matches!(c, '-' | '\'' | '’')
}
