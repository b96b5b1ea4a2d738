//! The foods, and which ingredients could hold each allergen.
//!
//! An allergen is in one ingredient, so that ingredient is in every food that lists the allergen.
//! Those that are, are its *candidates*. A food that does not list the allergen says nothing about
//! it, since lists may be incomplete.

use crate::fast::DenseSet;
use crate::foods::{Allergen, Food, Foods, Ingredient};
use crate::matching::eliminate;

/// A list of foods, and what they say about the allergens.
#[derive(Clone, Debug)]
pub struct Menu {
    pub(crate) foods: Foods,
    /// The number that `foods` has for each [`Allergen`].
    allergens: Vec<u32>,
    /// Each allergen's candidates, up to one more than there are allergens. With that many, one is
    /// always left over, so any further ones could not change a verdict.
    pub(crate) shortlists: Vec<Vec<Ingredient>>,
    /// The allergens that elimination settles, in the order that it does.
    pub(crate) settled: Vec<(Allergen, Ingredient)>,
    suspects: DenseSet,
}

impl Menu {
    /// Finds the candidates, and settles what it can. Both parts need that, so it is done here.
    pub(crate) fn new(foods: Foods) -> Self {
        let allergens = foods.allergens_by_name();
        let mut shortlists = Vec::with_capacity(allergens.len());
        let mut suspects = DenseSet::default();
        for &allergen in &allergens {
            let candidates = foods.ingredients_always_with(allergen);
            suspects.add_all(&candidates);
            shortlists.push(candidates.members().take(allergens.len() + 1).collect());
        }
        Self { foods, allergens, settled: eliminate(&shortlists), shortlists, suspects }
    }

    /// The foods, in the input's order.
    pub fn foods(&self) -> impl ExactSizeIterator<Item = Food<'_>> {
        self.foods.iter()
    }

    /// All of an allergen's candidates, however many.
    pub(crate) fn candidates(&self, allergen: Allergen) -> Vec<Ingredient> {
        self.foods.ingredients_always_with(self.allergens[allergen]).members().collect()
    }

    /// Every ingredient that is a candidate for some allergen. All the others are safe.
    pub(crate) fn suspects(&self) -> impl Iterator<Item = Ingredient> {
        self.suspects.members()
    }

    pub(crate) fn allergen_name(&self, allergen: Allergen) -> &str {
        self.foods.allergen_name(self.allergens[allergen])
    }

    pub(crate) fn ingredient_name(&self, ingredient: Ingredient) -> &str {
        self.foods.ingredient_name(ingredient)
    }
}
