//! One assignment, several or none, and the words for the last two.

use anyhow::{Result, anyhow, bail};
use common::text::{brief, joined};

use crate::foods::Ingredient;
use crate::matching::Matching;
use crate::menu::Menu;

/// The most names in one list of a message.
const SHOWN: usize = 12;

/// Checks that at least one assignment fits.
pub fn possible(menu: &Menu) -> Result<()> {
    if menu.settled.len() < menu.shortlists.len() {
        some_assignment(menu)?;
    }
    Ok(())
}

/// Any assignment, or an error that names the allergens in conflict.
fn some_assignment(menu: &Menu) -> Result<Matching<'_>> {
    Matching::find(&menu.shortlists).map_err(|in_conflict| {
        let names = in_conflict.iter().map(|&allergen| brief(menu.allergen_name(allergen)));
        let allergens = list(names, ", ");
        let mut shared = Vec::from_iter(in_conflict.iter().flat_map(|&one| menu.candidates(one)));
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
pub fn unique(menu: &Menu) -> Result<Vec<Ingredient>> {
    let shortlists = &menu.shortlists;
    if menu.settled.len() == shortlists.len() {
        let mut settled = menu.settled.clone();
        settled.sort_unstable();
        return Ok(settled.into_iter().map(|(_, holder)| holder).collect());
    }
    let matching = some_assignment(menu)?;
    let is_feasible = matching.feasibility();
    let choices = |allergen, list: &[Ingredient]| -> Vec<_> {
        list.iter().copied().filter(|&candidate| is_feasible(allergen, candidate)).collect()
    };
    let undecided = (0..shortlists.len()).filter(|&one| choices(one, &shortlists[one]).len() > 1);
    let describe = |allergen| {
        let choices = ingredients(menu, &choices(allergen, &menu.candidates(allergen)));
        format!("{} may be in {choices}", brief(menu.allergen_name(allergen)))
    };
    let undecided = undecided.collect::<Vec<_>>().into_iter().map(describe);
    bail!("more than one assignment fits:\n  {}", list(undecided, "\n  "))
}

fn ingredients(menu: &Menu, ingredients: &[Ingredient]) -> String {
    list(ingredients.iter().map(|&ingredient| brief(menu.ingredient_name(ingredient))), ", ")
}

fn list(items: impl ExactSizeIterator<Item = String>, separator: &str) -> String {
    let more = (items.len() > SHOWN).then(|| format!("and {} more", items.len() - SHOWN));
    joined(&Vec::from_iter(items.take(SHOWN).chain(more)), separator).to_string()
}
