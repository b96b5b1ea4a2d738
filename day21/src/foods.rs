//! The foods, each with its ingredients and some of its allergens.

use std::ops::Range;

use crate::fast::{Ingredient, Lexicon, Name, Tally};

/// The most names in an input, counting every appearance.
pub const MAX_NAMES: usize = 1_000_000;

/// The names on one line of the input.
pub struct Lists {
    pub ingredients: Vec<Name>,
    pub allergens: Vec<Name>,
}

impl Lists {
    /// Empty lists, with room for any line of a puzzle.
    pub fn new() -> Self {
        Self { ingredients: Vec::with_capacity(128), allergens: Vec::with_capacity(16) }
    }
}

/// The foods that have been read.
#[derive(Clone, Debug)]
pub struct Foods {
    /// Turns spellings into names, and names into text.
    lexicon: Lexicon,
    /// Numbers the ingredients, and counts them.
    tally: Tally,
    /// Every food's ingredients, one food after another.
    ingredients: Vec<Ingredient>,
    /// Every food's allergens, likewise.
    allergens: Vec<Name>,
    /// Where each food is in those two lists.
    spans: Vec<Span>,
}

/// Which of all the ingredients, and which of all the allergens, belong to one food.
#[derive(Clone, Debug)]
struct Span {
    ingredients: Range<usize>,
    allergens: Range<usize>,
}

impl Foods {
    /// No foods, with room for a puzzle's worth: about 40, of 65 ingredients and 2 allergens each.
    pub fn new() -> Self {
        Self {
            lexicon: Lexicon::default(),
            tally: Tally::new(),
            ingredients: Vec::with_capacity(4096),
            allergens: Vec::with_capacity(128),
            spans: Vec::with_capacity(64),
        }
    }

    /// The name that a spelling stands for.
    #[inline(always)]
    pub fn name(&mut self, spelling: &str) -> Name {
        self.lexicon.name(spelling)
    }

    /// Adds a food. The error is a message, if that makes more than [`MAX_NAMES`].
    pub fn add(&mut self, lists: &Lists) -> Result<(), String> {
        let first_ingredient = self.ingredients.len();
        let first_allergen = self.allergens.len();
        self.tally.add_food(&lists.ingredients, &mut self.ingredients);
        self.allergens.extend(&lists.allergens);
        self.spans.push(Span {
            ingredients: first_ingredient..self.ingredients.len(),
            allergens: first_allergen..self.allergens.len(),
        });
        if self.ingredients.len() + self.allergens.len() > MAX_NAMES {
            return Err(format!("expected no more than the limit of {MAX_NAMES} names in all"));
        }
        Ok(())
    }

    /// The foods, in the input's order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Food<'_>> + DoubleEndedIterator {
        self.spans.iter().map(|span| Food {
            foods: self,
            ingredients: &self.ingredients[span.ingredients.clone()],
            allergens: &self.allergens[span.allergens.clone()],
        })
    }

    /// The food that was added last.
    pub fn last(&self) -> Option<Food<'_>> {
        self.iter().next_back()
    }

    /// Whether the food that was added last has this ingredient.
    pub fn is_in_last_food(&self, ingredient: Ingredient) -> bool {
        self.tally.is_in_last_food(ingredient)
    }

    /// How many times the foods list an ingredient.
    pub fn appearances(&self, ingredient: Ingredient) -> u64 {
        self.tally.appearances(ingredient)
    }

    /// How many times they list any ingredient at all.
    pub fn all_appearances(&self) -> u64 {
        self.ingredients.len() as u64
    }

    /// How an ingredient is printed.
    pub fn text(&self, ingredient: Ingredient) -> &str {
        self.lexicon.text(self.tally.name(ingredient))
    }

    /// How an allergen is printed.
    pub fn allergen_text<'a>(&'a self, allergen: &'a Name) -> &'a str {
        self.lexicon.text(allergen)
    }
}

/// One line of the input. Its names are in lower case.
#[derive(Clone, Copy)]
pub struct Food<'a> {
    foods: &'a Foods,
    pub(crate) ingredients: &'a [Ingredient],
    pub(crate) allergens: &'a [Name],
}

impl<'a> Food<'a> {
    /// The ingredients as they are listed, with any repeats.
    pub fn ingredients(self) -> impl ExactSizeIterator<Item = &'a str> {
        self.ingredients.iter().map(|&ingredient| self.foods.text(ingredient))
    }

    /// The allergens that it lists. It may have others too.
    pub fn allergens(self) -> impl ExactSizeIterator<Item = &'a str> {
        self.allergens.iter().map(|name| self.foods.allergen_text(name))
    }
}
