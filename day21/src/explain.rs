//! The working. Every list is in alphabetical order, so that another program's is easy to match.

use std::fmt::Display;

use anyhow::Result;
use common::text::joined;
use common::{Observer, fact};

use crate::foods::{Foods, Ingredient};
use crate::matching::Place;
use crate::menu::{Allergen, Menu};
use crate::name::folded;

pub fn candidates(Menu { foods, allergens }: &Menu, observer: &mut dyn Observer) -> Result<()> {
    for Allergen { name, candidates } in allergens {
        fact!(observer, "candidates {}: {}", foods.allergen_text(name), list(foods, candidates))?;
    }
    Ok(())
}

pub fn counts(menu @ Menu { foods, .. }: &Menu, observer: &mut dyn Observer) -> Result<()> {
    if observer.wants_working() {
        fact!(observer, "all appearances: {}", foods.all_appearances())?;
        for one in sorted(foods, &menu.suspects()) {
            fact!(observer, "appearances of {}: {}", foods.text(one), foods.appearances(one))?;
        }
    }
    Ok(())
}

pub fn deductions(
    Menu { foods, allergens }: &Menu,
    settled: &[(Place, Ingredient)],
    observer: &mut dyn Observer,
) -> Result<()> {
    for &(place, holder) in settled {
        let Allergen { name, candidates } = &allergens[place];
        let reason = || match candidates[..] {
            [_] => "only candidate".into(),
            _ => format!("taken: {}", list(foods, candidates.iter().filter(|&&one| one != holder))),
        };
        let pair = || format!("{}: {}", foods.allergen_text(name), foods.text(holder));
        fact!(observer, "settled {} ({})", pair(), reason())?;
    }
    Ok(())
}

pub fn pairs(menu: &Menu, holders: &[Ingredient], observer: &mut dyn Observer) -> Result<()> {
    for (Allergen { name, .. }, &holder) in menu.allergens.iter().zip(holders) {
        fact!(observer, "pair {}: {}", menu.foods.allergen_text(name), menu.foods.text(holder))?;
    }
    Ok(())
}

fn list<'a>(foods: &Foods, ingredients: impl IntoIterator<Item = &'a Ingredient>) -> impl Display {
    joined(sorted(foods, ingredients).into_iter().map(|one| foods.text(one)), " ")
}

fn sorted<'a>(foods: &Foods, all: impl IntoIterator<Item = &'a Ingredient>) -> Vec<Ingredient> {
    let mut sorted = Vec::from_iter(all.into_iter().copied());
    sorted.sort_by_cached_key(|&one| folded(foods.text(one)));
    sorted
}
