//! The foods, and which ingredients could hold each allergen.

use common::hash::HashMap;

use crate::fast::{self, Ingredient, Name};
use crate::foods::{Food, Foods};

/// The most allergens in an input.
pub const MAX_ALLERGENS: usize = 1000;
/// The most names in an input, counting every appearance.
pub const MAX_NAMES: usize = 1_000_000;

/// A list of foods, and what they say about the allergens.
#[derive(Clone, Debug)]
pub struct Menu {
    pub(crate) foods: Foods,
    /// In order of name.
    pub(crate) allergens: Vec<Allergen>,
}

/// An allergen, and what is known of it.
#[derive(Clone, Debug)]
pub struct Allergen {
    pub name: String,
    /// The ingredients that could hold it, in rising order.
    pub candidates: Vec<Ingredient>,
}

impl Menu {
    /// The foods, in the input's order.
    pub fn foods(&self) -> impl ExactSizeIterator<Item = Food<'_>> {
        self.foods.iter()
    }

    /// Every ingredient that is a candidate for some allergen. All the others are safe.
    pub(crate) fn suspects(&self) -> Vec<Ingredient> {
        distinct(self.allergens.iter().flat_map(|allergen| &allergen.candidates).copied().collect())
    }
}

/// A menu that is being read.
pub struct Draft {
    pub foods: Foods,
    /// For each allergen, the ingredients that are in every food so far that lists it.
    candidates: HashMap<Name, Vec<Ingredient>>,
}

impl Draft {
    pub fn new() -> Self {
        Self { foods: Foods::new(), candidates: HashMap::default() }
    }

    /// Adds a food, and intersects its ingredients with the candidates of each allergen it lists.
    ///
    /// It says nothing about the other allergens, since lists may be incomplete.
    pub fn add(&mut self, ingredients: &[Name], allergens: &[Name]) -> Result<(), String> {
        let Self { foods, candidates } = self;
        let start = foods.ingredients.len();
        foods.add(ingredients, allergens);
        if foods.ingredients.len() + foods.allergens.len() > MAX_NAMES {
            return Err(format!("expected no more than the limit of {MAX_NAMES} names in all"));
        }
        let is_in_food = |ingredient| foods.tally.is_in_last_food(ingredient);
        for &allergen in allergens {
            candidates
                .entry(allergen)
                .and_modify(|so_far| fast::retain(so_far, is_in_food))
                .or_insert_with(|| foods.ingredients[start..].to_vec());
            if candidates.len() > MAX_ALLERGENS {
                return Err(format!(
                    "expected no more than the limit of {MAX_ALLERGENS} allergens"
                ));
            }
        }
        Ok(())
    }

    pub fn finish(self) -> Menu {
        let Self { foods, candidates } = self;
        let mut allergens = Vec::from_iter(candidates.into_iter().map(|(name, candidates)| {
            Allergen { name: foods.lexicon.text(&name).into(), candidates: distinct(candidates) }
        }));
        allergens.sort_unstable_by(|one, other| one.name.cmp(&other.name));
        Menu { foods, allergens }
    }
}

/// Each ingredient once, in rising order.
fn distinct(mut ingredients: Vec<Ingredient>) -> Vec<Ingredient> {
    ingredients.sort_unstable();
    ingredients.dedup();
    ingredients
}
