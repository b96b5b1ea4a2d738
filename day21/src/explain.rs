//! The working. Every list is in alphabetical order, so that another program's is easy to match.

use std::fmt::Display;

use anyhow::Result;
use common::text::joined;
use common::{Observer, fact};

use crate::elimination::Settled;
use crate::fast::Ingredient;
use crate::menu::Menu;
use crate::name::folded;

/// Tells which ingredients could hold each allergen.
pub fn candidates(menu: &Menu, observer: &mut dyn Observer) -> Result<()> {
    for (place, allergen) in menu.allergens.iter().enumerate() {
        let candidates = list(menu, allergen.candidates.clone());
        fact!(observer, "candidates {}: {candidates}", menu.allergen_text(place))?;
    }
    Ok(())
}

/// Tells part 1's sum: all appearances, and those of each ingredient that is not safe.
pub fn counts(menu: &Menu, observer: &mut dyn Observer) -> Result<()> {
    fact!(observer, "all appearances: {}", menu.foods.all_appearances())?;
    for suspect in sorted(menu, menu.suspects()) {
        let appearances = menu.foods.appearances(suspect);
        fact!(observer, "appearances of {}: {appearances}", menu.foods.text(suspect))?;
    }
    Ok(())
}

/// Tells each step of the elimination, and why only one candidate was left.
pub fn deductions(menu: &Menu, settled: &[Settled], observer: &mut dyn Observer) -> Result<()> {
    for &Settled { place, holder } in settled {
        let mut taken = menu.allergens[place].candidates.clone();
        taken.retain(|&candidate| candidate != holder);
        let reason = if taken.is_empty() {
            String::from("only candidate")
        } else {
            format!("taken: {}", list(menu, taken))
        };
        let allergen = menu.allergen_text(place);
        fact!(observer, "settled {allergen}: {} ({reason})", menu.foods.text(holder))?;
    }
    Ok(())
}

/// Tells which ingredient holds each allergen.
pub fn pairs(menu: &Menu, holders: &[Ingredient], observer: &mut dyn Observer) -> Result<()> {
    for (place, &holder) in holders.iter().enumerate() {
        fact!(observer, "pair {}: {}", menu.allergen_text(place), menu.foods.text(holder))?;
    }
    Ok(())
}

fn list(menu: &Menu, ingredients: Vec<Ingredient>) -> impl Display {
    let names = sorted(menu, ingredients).into_iter().map(|ingredient| menu.foods.text(ingredient));
    joined(names, " ")
}

fn sorted(menu: &Menu, mut ingredients: Vec<Ingredient>) -> Vec<Ingredient> {
    ingredients.sort_by_cached_key(|&ingredient| folded(menu.foods.text(ingredient)));
    ingredients
}
