//! The foods, and what they say about each allergen.

use std::sync::OnceLock;

use crate::foods::{Foods, Ingredient, members};
use crate::names::Name;

/// The most allergens in an input.
pub const MAX_ALLERGENS: usize = 1000;

/// An allergen's place in alphabetical order.
pub type Allergen = usize;

/// A list of foods, each with its ingredients and some of its allergens.
#[derive(Debug)]
pub struct Menu<'a> {
    pub(crate) foods: Foods,
    /// The ingredients' names, in order of first appearance.
    pub(crate) ingredients: Vec<Name<'a>>,
    /// How many times each ingredient appears.
    pub(crate) counts: Vec<u32>,
    /// Each allergen's name and the foods that list it, in order of name.
    pub(crate) allergens: Vec<(Name<'a>, Vec<u32>)>,
    /// Worked out by whichever part comes first.
    pub(crate) shortlists: OnceLock<Shortlists>,
}

#[derive(Debug)]
pub struct Shortlists {
    /// Each allergen's candidates, up to one more than there are allergens. With that many, one is
    /// always left over, so any further ones could not change a verdict.
    pub candidates: Vec<Vec<Ingredient>>,
    /// A dense bit set of every candidate, with none cut off.
    suspects: Vec<u64>,
}

impl<'a> Menu<'a> {
    pub(crate) fn shortlists(&self) -> &Shortlists {
        self.shortlists.get_or_init(|| {
            let mut suspects = vec![0; self.ingredients.len().div_ceil(64)];
            let mut shared = Vec::new();
            let shortlist = |(_, foods): &(_, Vec<u32>)| {
                self.foods.intersect(foods, &mut shared);
                shared.iter().for_each(|word| suspects[word.index as usize] |= word.bits);
                members(&shared).take(self.allergens.len() + 1).collect()
            };
            Shortlists { candidates: self.allergens.iter().map(shortlist).collect(), suspects }
        })
    }

    /// All of an allergen's candidates, in order of first appearance.
    pub(crate) fn candidates(&self, allergen: Allergen) -> Vec<Ingredient> {
        let mut shared = Vec::new();
        self.foods.intersect(&self.allergens[allergen].1, &mut shared);
        members(&shared).collect()
    }

    /// The ingredients that are no allergen's candidate.
    pub(crate) fn safe_ingredients(&self) -> impl Iterator<Item = Ingredient> {
        let suspects = &self.shortlists().suspects;
        let is_safe = |&one: &Ingredient| suspects[one as usize / 64] >> (one % 64) & 1 == 0;
        (0..self.ingredients.len() as Ingredient).filter(is_safe)
    }

    pub(crate) fn ingredient_name(&self, ingredient: Ingredient) -> Name<'a> {
        self.ingredients[ingredient as usize]
    }

    pub(crate) fn allergen_name(&self, allergen: Allergen) -> Name<'a> {
        self.allergens[allergen].0
    }
}
