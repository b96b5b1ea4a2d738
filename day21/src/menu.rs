//! The foods, and which ingredients could hold each allergen.

use common::hash::HashMap;

use crate::fast::{self, Ingredient, Name};
use crate::foods::{Food, Foods};
use crate::name::folded;

/// The most allergens in an input.
pub const MAX_ALLERGENS: usize = 1000;

/// For each allergen, the ingredients that are in every food so far that lists it.
pub struct Candidates(HashMap<Name, Vec<Ingredient>>);

impl Candidates {
    /// No allergens, with room for the eight that a puzzle has.
    pub fn new() -> Self {
        Self(HashMap::with_capacity_and_hasher(8, Default::default()))
    }

    /// Intersects the last food's ingredients with the candidates of each allergen that it lists.
    ///
    /// The food says nothing about other allergens, since lists may be incomplete. The error is a
    /// message, if there are now more than [`MAX_ALLERGENS`].
    pub fn narrow(&mut self, foods: &Foods) -> Result<(), String> {
        let Some(food) = foods.last() else { return Ok(()) };
        let is_in_food = |ingredient| foods.is_in_last_food(ingredient);
        for &allergen in food.allergens {
            self.0
                .entry(allergen)
                .and_modify(|so_far| fast::retain(so_far, is_in_food))
                .or_insert_with(|| food.ingredients.to_vec());
            if self.0.len() > MAX_ALLERGENS {
                return Err(format!(
                    "expected no more than the limit of {MAX_ALLERGENS} allergens"
                ));
            }
        }
        Ok(())
    }
}

/// A list of foods, and what they say about the allergens.
#[derive(Clone, Debug)]
pub struct Menu {
    pub(crate) foods: Foods,
    /// In order of [`folded`] name, so that no way of spelling one moves it.
    pub(crate) allergens: Vec<Allergen>,
}

/// Where an allergen is in a menu's list of them.
pub type Place = usize;

/// An allergen, and what is known of it.
#[derive(Clone, Debug)]
pub struct Allergen {
    pub name: Name,
    /// The ingredients that could hold it, in rising order.
    pub candidates: Vec<Ingredient>,
}

impl Menu {
    pub(crate) fn new(foods: Foods, candidates: Candidates) -> Self {
        let mut allergens = Vec::with_capacity(candidates.0.len());
        for (name, candidates) in candidates.0 {
            allergens.push(Allergen { name, candidates: distinct(candidates) });
        }
        allergens.sort_by_cached_key(|allergen| folded(foods.allergen_text(&allergen.name)));
        Self { foods, allergens }
    }

    /// The foods, in the input's order.
    pub fn foods(&self) -> impl ExactSizeIterator<Item = Food<'_>> {
        self.foods.iter()
    }

    /// How the allergen at this place is printed.
    pub(crate) fn allergen_text(&self, place: Place) -> &str {
        self.foods.allergen_text(&self.allergens[place].name)
    }

    /// Every ingredient that is a candidate for some allergen. All the others are safe.
    pub(crate) fn suspects(&self) -> Vec<Ingredient> {
        let candidates = self.allergens.iter().flat_map(|allergen| &allergen.candidates);
        distinct(candidates.copied().collect())
    }
}

/// Each ingredient once, in rising order.
fn distinct(mut ingredients: Vec<Ingredient>) -> Vec<Ingredient> {
    ingredients.sort_unstable();
    ingredients.dedup();
    ingredients
}
