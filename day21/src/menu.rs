//! The foods, and which ingredients could hold each allergen.

use common::hash::HashMap;

use crate::fast::{self, Name};
use crate::foods::{Food, Foods, Ingredient};
use crate::name::folded;

/// The most allergens in an input.
pub const MAX_ALLERGENS: usize = 1000;

/// For each allergen, the ingredients that are in every food so far that lists it.
pub type Candidates = HashMap<Name, Vec<Ingredient>>;

/// Intersects the latest food's ingredients with the candidates of each allergen that it lists.
///
/// The food says nothing about other allergens, since lists may be incomplete.
pub fn narrow(candidates: &mut Candidates, foods: &Foods) -> Result<(), String> {
    let Some((food, is_in_food)) = foods.latest() else { return Ok(()) };
    for &allergen in food.allergens {
        candidates
            .entry(allergen)
            .and_modify(|so_far| fast::retain(so_far, &is_in_food))
            .or_insert_with(|| food.ingredients.to_vec());
        if candidates.len() > MAX_ALLERGENS {
            return Err(format!("expected no more than the limit of {MAX_ALLERGENS} allergens"));
        }
    }
    Ok(())
}

/// A list of foods, and what they say about the allergens.
#[derive(Clone, Debug)]
pub struct Menu {
    pub(crate) foods: Foods,
    /// In order of [`folded`] name, so that no way of spelling one moves it.
    pub(crate) allergens: Vec<Allergen>,
}

/// An allergen, and what is known of it.
#[derive(Clone, Debug)]
pub struct Allergen {
    pub name: Name,
    /// The ingredients that could hold it, in rising order.
    pub candidates: Vec<Ingredient>,
}

impl Menu {
    pub(crate) fn new(foods: Foods, candidates: Candidates) -> Self {
        let allergen = |(name, candidates)| Allergen { name, candidates: distinct(candidates) };
        let mut allergens = Vec::from_iter(candidates.into_iter().map(allergen));
        allergens.sort_by_cached_key(|allergen| folded(foods.allergen_text(&allergen.name)));
        Self { foods, allergens }
    }

    /// The foods, in the input's order.
    pub fn foods(&self) -> impl ExactSizeIterator<Item = Food<'_>> {
        self.foods.iter()
    }

    /// Every ingredient that is a candidate for some allergen. All the others are safe.
    pub(crate) fn suspects(&self) -> Vec<Ingredient> {
        distinct(self.allergens.iter().flat_map(|allergen| &allergen.candidates).copied().collect())
    }
}

/// Each ingredient once, in rising order.
fn distinct(mut ingredients: Vec<Ingredient>) -> Vec<Ingredient> {
    ingredients.sort_unstable();
    ingredients.dedup();
    ingredients
}
