//! One assignment, several or none, and the words for the last two.

use anyhow::{Result, anyhow, bail};
use common::text::joined;

use crate::foods::Ingredient;
use crate::matching::{Candidates, Matching};
use crate::menu::{Allergen, Menu};

/// The most names in one list of a message, and the most characters of one name.
const SHOWN: usize = 12;
const SHOWN_LENGTH: usize = 40;

/// Some assignment, or an error that names the allergens in conflict.
pub fn possible<'a>(menu: &Menu, candidates: &'a Candidates) -> Result<Matching<'a>> {
    Matching::find(candidates).map_err(|crowd| {
        let allergens =
            list(crowd.iter().map(|&allergen| brief(menu.allergen_name(allergen))), ", ");
        let mut shared: Vec<_> = crowd.iter().flat_map(|&one| candidates[one].clone()).collect();
        shared.sort_unstable();
        shared.dedup();
        if shared.is_empty() {
            return anyhow!("no ingredient is in every food that lists {allergens}");
        }
        let shared = ingredients(menu, &shared);
        anyhow!("{allergens} are in conflict: they need an ingredient each, but have only {shared}")
    })
}

/// The ingredient that holds each allergen, or an error that names what elimination left open.
pub fn unique(
    menu: &Menu,
    candidates: &Candidates,
    mut settled: Vec<(Allergen, Ingredient)>,
) -> Result<Vec<Ingredient>> {
    if settled.len() == candidates.len() {
        settled.sort_unstable();
        return Ok(settled.into_iter().map(|(_, holder)| holder).collect());
    }
    let matching = possible(menu, candidates)?;
    let is_feasible = matching.feasibility();
    let choices = |allergen, list: &[Ingredient]| -> Vec<_> {
        list.iter().copied().filter(|&candidate| is_feasible(allergen, candidate)).collect()
    };
    let undecided = (0..candidates.len()).filter(|&one| choices(one, &candidates[one]).len() > 1);
    let describe = |allergen| {
        let choices = ingredients(menu, &choices(allergen, &menu.candidates(allergen)));
        format!("{} may be in {choices}", brief(menu.allergen_name(allergen)))
    };
    let undecided = undecided.collect::<Vec<_>>().into_iter().map(describe);
    bail!("more than one assignment fits:\n  {}", list(undecided, "\n  "))
}

fn ingredients(menu: &Menu, ingredients: &[Ingredient]) -> String {
    list(ingredients.iter().map(|&ingredient| brief(&menu.ingredient_name(ingredient))), ", ")
}

fn list(items: impl ExactSizeIterator<Item = String>, separator: &str) -> String {
    let more = (items.len() > SHOWN).then(|| format!("and {} more", items.len() - SHOWN));
    joined(&Vec::from_iter(items.take(SHOWN).chain(more)), separator).to_string()
}

fn brief(name: &str) -> String {
    let cut = name.char_indices().nth(SHOWN_LENGTH);
    cut.map_or_else(|| name.into(), |(cut, _)| format!("{}...", &name[..cut]))
}
