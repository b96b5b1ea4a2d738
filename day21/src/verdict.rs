//! One assignment, several or none, and the words for the last two.

use std::collections::BTreeSet;

use anyhow::{Error, Result, anyhow};
use common::text::brief;

use crate::elimination::Settled;
use crate::fast::Ingredient;
use crate::matching::Matching;
use crate::menu::{Menu, Place};

/// The most names in one list of a message.
const SHOWN: usize = 12;

/// Any assignment that fits, or an error that names the allergens in conflict.
pub fn possible(menu: &Menu) -> Result<Matching<'_>> {
    Matching::find(&menu.allergens).map_err(|in_conflict| none_fits(menu, &in_conflict))
}

/// The ingredient that holds each allergen, or an error that names what elimination left open.
pub fn unique(menu: &Menu, mut settled: Vec<Settled>) -> Result<Vec<Ingredient>> {
    if settled.len() < menu.allergens.len() {
        let matching = possible(menu)?;
        return Err(several_fit(menu, &matching));
    }
    settled.sort_unstable_by_key(|allergen| allergen.place);
    Ok(settled.iter().map(|allergen| allergen.holder).collect())
}

/// Names the allergens in conflict, and the candidates that are too few for them.
fn none_fits(menu: &Menu, in_conflict: &[Place]) -> Error {
    let allergen_name = |&place| brief(menu.allergen_text(place));
    let allergens = short_list(in_conflict.iter(), allergen_name, ", ");
    let candidates = in_conflict.iter().flat_map(|&place| &menu.allergens[place].candidates);
    let shared = BTreeSet::from_iter(candidates.copied());
    if shared.is_empty() {
        return anyhow!("no ingredient is in every food that lists {allergens}");
    }
    let shared = ingredient_list(menu, shared.into_iter());
    anyhow!("{allergens} are in conflict: they need an ingredient each, but have only {shared}")
}

/// Names each allergen that is in different ingredients under different assignments.
fn several_fit(menu: &Menu, matching: &Matching) -> Error {
    let is_feasible = &matching.feasibility();
    let choices = |place: Place| {
        let candidates = menu.allergens[place].candidates.iter().copied();
        candidates.filter(move |&candidate| is_feasible(place, candidate))
    };
    let has_second_choice = |&place: &Place| choices(place).nth(1).is_some();
    let undecided = (0..menu.allergens.len()).filter(has_second_choice);
    let describe = |place| {
        let allergen = brief(menu.allergen_text(place));
        format!("{allergen} may be in {}", ingredient_list(menu, choices(place)))
    };
    anyhow!("more than one assignment fits:\n  {}", short_list(undecided, describe, "\n  "))
}

fn ingredient_list(menu: &Menu, ingredients: impl Iterator<Item = Ingredient>) -> String {
    short_list(ingredients, |ingredient| brief(menu.foods.text(ingredient)), ", ")
}

/// Shows the first few items, and says how many more there are.
fn short_list<T>(
    mut items: impl Iterator<Item = T>,
    show: impl Fn(T) -> String,
    separator: &str,
) -> String {
    let first_few = Vec::from_iter(items.by_ref().take(SHOWN).map(show));
    let shown = first_few.join(separator);
    match items.count() {
        0 => shown,
        more => format!("{shown}{separator}and {more} more"),
    }
}
