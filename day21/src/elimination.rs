//! Settling allergens one at a time, as a person would.

use crate::fast::Ingredient;
use crate::menu::{Allergen, Place};

/// An allergen, and the one ingredient that was left for it.
#[derive(Clone, Copy)]
pub struct Settled {
    pub place: Place,
    pub holder: Ingredient,
}

/// Settles allergens for as long as one has a single candidate left. Where there is a choice, the
/// first by name goes first.
///
/// If only one assignment fits, this finds it. For if every remaining allergen had a second choice,
/// following those would end at a free ingredient or go round a loop, giving another assignment.
pub fn eliminate(allergens: &[Allergen]) -> Vec<Settled> {
    let mut settled = Vec::with_capacity(allergens.len());
    // How many of each allergen's candidates are not yet taken.
    let mut left = Vec::from_iter(allergens.iter().map(|allergen| allergen.candidates.len()));
    while let Some(place) = left.iter().position(|&count| count == 1) {
        let holder = untaken_candidate(&allergens[place], &settled);
        settled.push(Settled { place, holder });
        for (count, allergen) in left.iter_mut().zip(allergens) {
            let was_a_candidate = allergen.candidates.binary_search(&holder).is_ok();
            *count -= usize::from(was_a_candidate);
        }
    }
    settled
}

fn untaken_candidate(allergen: &Allergen, settled: &[Settled]) -> Ingredient {
    let is_taken = |candidate| settled.iter().any(|other| other.holder == candidate);
    let mut candidates = allergen.candidates.iter().copied();
    candidates.find(|&candidate| !is_taken(candidate)).expect("the allergen has one left")
}
