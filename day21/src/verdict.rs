//! One assignment, several or none, and the words for the last two.

use std::collections::BTreeSet;

use anyhow::{Result, anyhow, bail};
use common::text::brief;

use crate::foods::Ingredient;
use crate::matching::{Matching, Place};
use crate::menu::Menu;

/// The most names in one list of a message.
const SHOWN: usize = 12;

/// Any assignment that fits, or an error that names the allergens in conflict.
pub fn possible(menu: &Menu) -> Result<Matching<'_>> {
    Matching::find(&menu.allergens).map_err(|in_conflict| {
        let allergens = list(in_conflict.iter(), |&place| allergen(menu, place), ", ");
        let candidates = in_conflict.iter().flat_map(|&place| &menu.allergens[place].candidates);
        let shared = BTreeSet::from_iter(candidates);
        if shared.is_empty() {
            return anyhow!("no ingredient is in every food that lists {allergens}");
        }
        let shared = names(menu, shared.into_iter());
        anyhow!("{allergens} are in conflict: they need an ingredient each, but have only {shared}")
    })
}

/// The ingredient that holds each allergen, or an error that names what elimination left open.
pub fn unique(menu: &Menu, mut settled: Vec<(Place, Ingredient)>) -> Result<Vec<Ingredient>> {
    if settled.len() == menu.allergens.len() {
        settled.sort_unstable();
        return Ok(settled.into_iter().map(|(_, holder)| holder).collect());
    }
    let matching = possible(menu)?;
    let is_feasible = &matching.feasibility();
    let choices = |place: Place| {
        menu.allergens[place].candidates.iter().filter(move |&&one| is_feasible(place, one))
    };
    let undecided = (0..menu.allergens.len()).filter(|&place| choices(place).nth(1).is_some());
    let describe = |at| format!("{} may be in {}", allergen(menu, at), names(menu, choices(at)));
    bail!("more than one assignment fits:\n  {}", list(undecided, describe, "\n  "))
}

fn allergen(menu: &Menu, place: Place) -> String {
    brief(menu.foods.allergen_text(&menu.allergens[place].name))
}

fn names<'a>(menu: &Menu, names: impl Iterator<Item = &'a Ingredient>) -> String {
    list(names, |&name| brief(menu.foods.text(name)), ", ")
}

fn list<T>(mut items: impl Iterator<Item = T>, show: impl Fn(T) -> String, gap: &str) -> String {
    let shown = Vec::from_iter(items.by_ref().take(SHOWN).map(show)).join(gap);
    match items.count() {
        0 => shown,
        more => format!("{shown}{gap}and {more} more"),
    }
}
