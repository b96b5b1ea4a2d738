//! The grammar: a food on each line, as `oat rye (contains dairy, fish)`.

use std::sync::OnceLock;

use anyhow::Result;
use common::parse::{Parsed, expect, gap, lines, refuse, spaces, whole};
use fearless_simd::Level;
use nom::Parser;
use nom::bytes::complete::take_while1;
use nom::character::complete::char;
use nom::combinator::{opt, verify};
use nom::sequence::terminated;

use crate::foods::{Foods, Ingredient};
use crate::menu::{MAX_ALLERGENS, Menu};
use crate::names::Numbering;
use crate::words;

/// Reads the foods. A fault in them is a [`common::InputError`].
pub fn parse(text: &str) -> Result<Menu<'_>> {
    let mut reader = Reader {
        ingredients: Numbering::with_capacity(256),
        allergens: Numbering::with_capacity(16),
        counts: Vec::with_capacity(256),
        foods: Foods::new(),
        listings: Vec::with_capacity(16),
        line: Vec::with_capacity(128),
    };
    whole(text, lines(|input| reader.food(input)))?;
    let Reader { ingredients, allergens, counts, foods, listings, .. } = reader;
    let mut allergens: Vec<_> = allergens.names.into_iter().zip(listings).collect();
    allergens.sort_unstable_by_key(|&(name, _)| name);
    Ok(Menu {
        foods,
        ingredients: ingredients.names,
        counts,
        allergens,
        shortlists: OnceLock::new(),
    })
}

/// The menu so far. Names are numbered as they are read, so that no list of words is ever built.
struct Reader<'a> {
    ingredients: Numbering<'a>,
    allergens: Numbering<'a>,
    counts: Vec<u32>,
    foods: Foods,
    /// For each allergen, the foods that list it.
    listings: Vec<Vec<u32>>,
    /// The ingredients of the current line.
    line: Vec<Ingredient>,
}

impl<'a> Reader<'a> {
    fn food(&mut self, input: &'a str) -> Parsed<'a, ()> {
        let (input, food) = self.ingredient_list(input)?;
        let (input, _) = expect("an ingredient, or `(contains ...)`", (char('('), spaces))(input)?;
        let (input, _) = expect("`contains`", terminated(contains, gap))(input)?;
        let (input, _) = self.allergen_list(input, food)?;
        expect("an allergen, or `)`", char(')').map(drop))(input)
    }

    /// One or more ingredients, which make a new food. Gives the food's number.
    fn ingredient_list(&mut self, mut input: &'a str) -> Parsed<'a, u32> {
        self.line.clear();
        loop {
            (input, _) =
                gap(words::scan(Level::new(), input, &mut self.ingredients, &mut self.line))?;
            let (rest, Some(name)) = opt(terminated(name, gap)).parse(input)? else { break };
            self.line.push(self.ingredients.number(name));
            input = rest;
        }
        if self.line.is_empty() {
            return refuse(input, "expected an ingredient");
        }
        self.counts.resize(self.ingredients.names.len(), 0);
        self.line.iter().for_each(|&ingredient| self.counts[ingredient as usize] += 1);
        Ok((input, self.foods.add(&self.line, self.counts.len())))
    }

    fn allergen_list(&mut self, mut input: &'a str, food: u32) -> Parsed<'a, ()> {
        while let (rest, Some(name)) = opt(terminated(name, gap)).parse(input)? {
            let allergen = self.allergens.number(name) as usize;
            if allergen == MAX_ALLERGENS {
                return refuse(
                    input,
                    format!("expected no more than the limit of {MAX_ALLERGENS} allergens"),
                );
            }
            if allergen == self.listings.len() {
                self.listings.push(Vec::with_capacity(16));
            }
            if self.listings[allergen].last() != Some(&food) {
                self.listings[allergen].push(food);
            }
            input = rest;
        }
        Ok((input, ()))
    }
}

fn contains(input: &str) -> Parsed<'_, &str> {
    verify(name, |word: &str| word.eq_ignore_ascii_case("contains")).parse(input)
}

/// Letters, accents and digits of any script, with `_`, `-` and apostrophes.
#[inline]
fn name(input: &str) -> Parsed<'_, &str> {
    take_while1(|c| unicode_ident::is_xid_continue(c) || matches!(c, '-' | '\'' | '’'))(input)
}
