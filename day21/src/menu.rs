//! The foods, and what they say about each allergen.

use std::sync::OnceLock;

use common::hash::HashMap;

use crate::foods::{Food, Foods, empty_set, members};
use crate::matching::settle;
use crate::name::{Lexicon, Name};
use crate::pantry::{Ingredient, Pantry};

/// The most allergens in an input.
pub const MAX_ALLERGENS: usize = 1000;

/// An allergen's place in alphabetical order.
pub type Allergen = usize;

/// A list of foods, each with its ingredients and some of its allergens.
#[derive(Debug)]
pub struct Menu<'a> {
    pub(crate) lexicon: Lexicon<'a>,
    pub(crate) pantry: Pantry,
    /// How many ingredients are listed in all, counting repeats.
    pub(crate) appearances: u64,
    /// The allergens in alphabetical order.
    pub(crate) allergens: Vec<(String, Name)>,
    foods: Foods,
    /// The foods that list each allergen.
    listings: HashMap<Name, Vec<Food>>,
    /// Worked out by whichever part comes first.
    shortlists: OnceLock<Shortlists>,
}

#[derive(Debug)]
pub struct Shortlists {
    /// Each allergen's candidates, up to one more than there are allergens. With that many, one is
    /// always left over, so any further ones could not change a verdict.
    pub candidates: Vec<Vec<Ingredient>>,
    /// Every ingredient that is a candidate, with none cut off.
    pub suspects: Vec<Ingredient>,
    /// The allergens that elimination settles, in the order that it does.
    pub settled: Vec<(Allergen, Ingredient)>,
}

impl Menu<'_> {
    pub(crate) fn new() -> Self {
        Self {
            lexicon: Lexicon::default(),
            pantry: Pantry::new(),
            appearances: 0,
            allergens: Vec::new(),
            foods: Foods::new(),
            listings: HashMap::with_capacity_and_hasher(12, Default::default()),
            shortlists: OnceLock::new(),
        }
    }

    pub(crate) fn add_food(&mut self, ingredients: &[Name]) {
        self.appearances += ingredients.len() as u64;
        self.foods.add(ingredients, &mut self.pantry);
    }

    /// Notes that the latest food lists an allergen. Tells whether that is within the limit.
    pub(crate) fn list_allergen(&mut self, allergen: Name) -> bool {
        let foods = self.listings.entry(allergen).or_insert_with(|| Vec::with_capacity(32));
        if foods.last() != Some(&self.foods.latest()) {
            foods.push(self.foods.latest());
        }
        self.listings.len() <= MAX_ALLERGENS
    }

    /// Numbers the allergens, once all the foods are in.
    pub(crate) fn sort_allergens(&mut self) {
        self.allergens.extend(self.listings.keys().map(|&name| (self.lexicon.spell(name), name)));
        self.allergens.sort_unstable_by(|(a, _), (b, _)| a.cmp(b));
    }

    pub(crate) fn shortlists(&self) -> &Shortlists {
        self.shortlists.get_or_init(|| {
            let (mut shared, mut suspects) = (Vec::new(), empty_set(self.pantry.len()));
            let shortlist = |(_, name): &(_, Name)| {
                self.foods.intersect(&self.listings[name], &mut shared);
                shared.iter().for_each(|word| suspects[word.index as usize].bits |= word.bits);
                members(&shared).take(self.allergens.len() + 1).collect()
            };
            let candidates: Vec<_> = self.allergens.iter().map(shortlist).collect();
            let settled = settle(&candidates);
            Shortlists { candidates, settled, suspects: members(&suspects).collect() }
        })
    }

    /// All of an allergen's candidates, in order of first appearance.
    pub(crate) fn candidates(&self, allergen: Allergen) -> Vec<Ingredient> {
        let mut shared = Vec::new();
        self.foods.intersect(&self.listings[&self.allergens[allergen].1], &mut shared);
        members(&shared).collect()
    }

    pub(crate) fn ingredient_name(&self, ingredient: Ingredient) -> String {
        self.lexicon.spell(self.pantry.name(ingredient))
    }

    pub(crate) fn allergen_name(&self, allergen: Allergen) -> &str {
        &self.allergens[allergen].0
    }
}
