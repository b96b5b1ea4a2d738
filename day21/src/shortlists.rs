//! What the foods say about the allergens: all that the two parts have in common.

use crate::foods::{Ingredient, Word, members};
use crate::matching::settle;
use crate::menu::{Allergen, Menu};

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

impl Shortlists {
    pub fn new(menu: &Menu) -> Self {
        let words = menu.ingredients.len().div_ceil(64) as u32;
        let mut suspects: Vec<_> = (0..words).map(|index| Word { index, bits: 0 }).collect();
        let mut set = Vec::new();
        let shortlist = |allergen| {
            menu.find_candidates(allergen, &mut set);
            set.iter().for_each(|word| suspects[word.index as usize].bits |= word.bits);
            members(&set).take(menu.allergens.len() + 1).collect()
        };
        let candidates: Vec<_> = (0..menu.allergens.len()).map(shortlist).collect();
        Self { settled: settle(&candidates), candidates, suspects: members(&suspects).collect() }
    }
}
