//! The foods, each with its ingredients and some of its allergens.

use crate::fast::{Lexicon, Name, Tally};

/// The most names in an input, counting every appearance.
pub const MAX_NAMES: usize = 1_000_000;

/// An ingredient's number, in order of first appearance.
pub type Ingredient = u32;

/// The foods that have been read.
#[derive(Clone, Debug)]
pub struct Foods {
    lexicon: Lexicon,
    tally: Tally,
    /// Every food's ingredients, one food after another.
    ingredients: Vec<Ingredient>,
    /// Every food's allergens, likewise.
    allergens: Vec<Name>,
    /// Where the first food starts in those two lists, and where each food ends.
    bounds: Vec<(usize, usize)>,
}

impl Foods {
    /// No foods, with room for a puzzle's worth.
    pub fn new() -> Self {
        let mut bounds = Vec::with_capacity(64);
        bounds.push((0, 0));
        let (ingredients, allergens) = (Vec::with_capacity(4096), Vec::with_capacity(128));
        Self { lexicon: Lexicon::default(), tally: Tally::new(), ingredients, allergens, bounds }
    }

    /// The name that a spelling stands for.
    #[inline(always)]
    pub fn name(&mut self, spelling: &str) -> Name {
        self.lexicon.name(spelling)
    }

    /// Adds a food, or says why not.
    pub fn add(&mut self, [ingredients, allergens]: &[Vec<Name>; 2]) -> Result<(), String> {
        self.tally.add_food(ingredients, &mut self.ingredients);
        self.allergens.extend(allergens);
        self.bounds.push((self.ingredients.len(), self.allergens.len()));
        if self.ingredients.len() + self.allergens.len() > MAX_NAMES {
            return Err(format!("expected no more than the limit of {MAX_NAMES} names in all"));
        }
        Ok(())
    }

    /// The food that was added last, and a test of whether it has an ingredient.
    pub fn latest(&self) -> Option<(Food<'_>, impl Fn(Ingredient) -> bool)> {
        Some((self.iter().next_back()?, |ingredient| self.tally.is_in_last_food(ingredient)))
    }

    /// The foods, in the input's order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Food<'_>> + DoubleEndedIterator {
        self.bounds.windows(2).map(|bounds| Food {
            foods: self,
            ingredients: &self.ingredients[bounds[0].0..bounds[1].0],
            allergens: &self.allergens[bounds[0].1..bounds[1].1],
        })
    }

    /// How many times the foods list an ingredient.
    pub fn appearances(&self, ingredient: Ingredient) -> u64 {
        self.tally.appearances(ingredient)
    }

    /// How many times they list any.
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
