//! The foods, each with its ingredients and some of its allergens.

use std::ops::Range;

use crate::fast::{BitSet, BitSets, Lexicon, Name, Tally};

/// The most allergens in an input.
pub const MAX_ALLERGENS: usize = 1000;

/// An ingredient's number, in order of first appearance.
pub type Ingredient = u32;

/// An allergen's place in alphabetical order.
pub type Allergen = usize;

/// The foods that have been read.
#[derive(Clone, Debug)]
pub struct Foods {
    /// Turns spellings into the names that [`add`](Self::add) takes, and back.
    pub lexicon: Lexicon,
    /// Each food's ingredients and then its allergens, food after food.
    names: Vec<Name>,
    /// Where each food's two lists are in `names`.
    lists: Vec<[Range<usize>; 2]>,
    /// These two number the names, and count how often each is listed.
    ingredients: Tally,
    allergens: Tally,
    /// Each food's set of ingredients.
    ingredient_sets: BitSets,
    /// For each allergen, the foods that list it.
    listings: Vec<Vec<usize>>,
}

impl Foods {
    /// No foods, with room for a puzzle's worth.
    pub fn new() -> Self {
        Self {
            lexicon: Lexicon::default(),
            names: Vec::with_capacity(4096),
            lists: Vec::with_capacity(64),
            ingredients: Tally::expecting(256),
            allergens: Tally::expecting(16),
            ingredient_sets: BitSets::new(),
            listings: Vec::with_capacity(16),
        }
    }

    /// Adds a food, or says why not.
    pub fn add(&mut self, ingredients: &[Name], allergens: &[Name]) -> Result<(), String> {
        let food = self.lists.len();
        for &allergen in allergens {
            let number = self.allergens.add(allergen) as usize;
            if number == MAX_ALLERGENS {
                return Err(format!(
                    "expected no more than the limit of {MAX_ALLERGENS} allergens"
                ));
            }
            if number == self.listings.len() {
                self.listings.push(Vec::with_capacity(32));
            }
            if self.listings[number].last() != Some(&food) {
                self.listings[number].push(food);
            }
        }
        self.ingredient_sets.push(ingredients, &mut self.ingredients);
        self.lists.push([ingredients, allergens].map(|list| {
            self.names.extend_from_slice(list);
            self.names.len() - list.len()..self.names.len()
        }));
        Ok(())
    }

    /// The foods, in the input's order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Food<'_>> {
        self.lists.iter().map(|lists| {
            let [ingredients, allergens] = lists.clone().map(|list| &self.names[list]);
            Food { lexicon: &self.lexicon, ingredients, allergens }
        })
    }

    /// The allergens' numbers, in alphabetical order of their names.
    pub fn allergens_by_name(&self) -> Vec<u32> {
        let mut allergens = Vec::from_iter(0..self.allergens.len() as u32);
        allergens.sort_by_cached_key(|&allergen| self.allergen_name(allergen));
        allergens
    }

    /// The ingredients that are in every food that lists the allergen with this number.
    pub fn ingredients_always_with(&self, allergen: u32) -> BitSet {
        self.ingredient_sets.intersection(&self.listings[allergen as usize])
    }

    /// How many times an ingredient is listed.
    pub fn appearances(&self, ingredient: Ingredient) -> u64 {
        self.ingredients.count(ingredient).into()
    }

    pub fn all_appearances(&self) -> u64 {
        self.lists.iter().map(|[ingredients, _]| ingredients.len() as u64).sum()
    }

    pub fn ingredient_name(&self, ingredient: Ingredient) -> &str {
        self.lexicon.spelling(self.ingredients.name(ingredient))
    }

    pub fn allergen_name(&self, allergen: u32) -> &str {
        self.lexicon.spelling(self.allergens.name(allergen))
    }
}

/// One line of the input. Its names are in lower case.
#[derive(Clone, Copy)]
pub struct Food<'a> {
    lexicon: &'a Lexicon,
    ingredients: &'a [Name],
    allergens: &'a [Name],
}

impl<'a> Food<'a> {
    /// The ingredients as they are listed, with any repeats.
    pub fn ingredients(self) -> impl ExactSizeIterator<Item = &'a str> {
        self.ingredients.iter().map(|name| self.lexicon.spelling(name))
    }

    /// The allergens that it lists. It may have others too.
    pub fn allergens(self) -> impl ExactSizeIterator<Item = &'a str> {
        self.allergens.iter().map(|name| self.lexicon.spelling(name))
    }
}
