//! The foods, and which of them list each allergen.

use std::sync::OnceLock;

use crate::foods::{Food, Foods, Ingredient, Word, members};
use crate::name::{Lexicon, Name};
use crate::shortlists::Shortlists;
use crate::tally::Tally;

/// The most allergens in an input.
pub const MAX_ALLERGENS: usize = 1000;

/// An allergen's place in alphabetical order.
pub type Allergen = usize;

/// A list of foods, each with its ingredients and some of its allergens.
#[derive(Debug)]
pub struct Menu<'a> {
    lexicon: Lexicon<'a>,
    foods: Foods,
    pub(crate) ingredients: Tally,
    /// How many ingredients are listed in all, counting repeats.
    pub(crate) appearances: u64,
    /// Each allergen's name and the foods that list it, in alphabetical order.
    pub(crate) allergens: Vec<(String, Vec<Food>)>,
    /// Worked out by whichever part comes first.
    shortlists: OnceLock<Shortlists>,
}

impl Menu<'_> {
    pub(crate) fn shortlists(&self) -> &Shortlists {
        self.shortlists.get_or_init(|| Shortlists::new(self))
    }

    /// Sets `candidates` to the ingredients that are in every food that lists the allergen.
    pub(crate) fn find_candidates(&self, allergen: Allergen, candidates: &mut Vec<Word>) {
        self.foods.intersect(&self.allergens[allergen].1, candidates);
    }

    /// All of an allergen's candidates, in order of first appearance.
    pub(crate) fn candidates(&self, allergen: Allergen) -> Vec<Ingredient> {
        let mut candidates = Vec::new();
        self.find_candidates(allergen, &mut candidates);
        members(&candidates).collect()
    }

    pub(crate) fn ingredient_name(&self, ingredient: Ingredient) -> String {
        self.lexicon.spell(self.ingredients.name(ingredient))
    }

    pub(crate) fn sort_by_name(&self, ingredients: &mut [Ingredient]) {
        let name = |&ingredient: &Ingredient| self.ingredients.name(ingredient);
        ingredients.sort_unstable_by(|a, b| self.lexicon.compare(name(a), name(b)));
    }

    pub(crate) fn allergen_name(&self, allergen: Allergen) -> &str {
        &self.allergens[allergen].0
    }
}

/// A menu that is still being read.
pub struct Draft<'a> {
    pub lexicon: Lexicon<'a>,
    foods: Foods,
    ingredients: Tally,
    appearances: u64,
    allergens: Tally,
    /// The foods that list each of `allergens`.
    listings: Vec<Vec<Food>>,
}

impl<'a> Draft<'a> {
    /// An empty menu, with room for a puzzle's worth.
    pub fn new() -> Self {
        Self {
            lexicon: Lexicon::default(),
            foods: Foods::new(),
            ingredients: Tally::expecting(256),
            appearances: 0,
            allergens: Tally::expecting(16),
            listings: Vec::with_capacity(16),
        }
    }

    pub fn add_food(&mut self, ingredients: &[Name]) -> Food {
        self.appearances += ingredients.len() as u64;
        self.foods.add(ingredients, &mut self.ingredients)
    }

    /// Notes that a food lists an allergen. Tells whether that is within the limit.
    pub fn list_allergen(&mut self, food: Food, allergen: Name) -> bool {
        let number = self.allergens.add(allergen) as usize;
        if number == self.listings.len() {
            self.listings.push(Vec::with_capacity(32));
        }
        if self.listings[number].last() != Some(&food) {
            self.listings[number].push(food);
        }
        number < MAX_ALLERGENS
    }

    pub fn finish(self) -> Menu<'a> {
        let Self { lexicon, foods, ingredients, appearances, allergens, listings } = self;
        let names = (0..allergens.len() as u32).map(|number| lexicon.spell(allergens.name(number)));
        let mut allergens: Vec<_> = names.zip(listings).collect();
        allergens.sort_unstable_by(|(a, _), (b, _)| a.bytes().cmp(b.bytes()));
        Menu { lexicon, foods, ingredients, appearances, allergens, shortlists: OnceLock::new() }
    }
}
