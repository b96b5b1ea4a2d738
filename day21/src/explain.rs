//! The working. Every list is in alphabetical order, so that another program's is easy to match.

use std::fmt::Display;

use anyhow::Result;
use common::text::joined;
use common::{Observer, fact};

use crate::foods::Ingredient;
use crate::menu::Menu;

pub fn candidates(menu: &Menu, observer: &mut dyn Observer) -> Result<()> {
    for allergen in 0..menu.shortlists.len() {
        let name = menu.allergen_name(allergen);
        fact!(observer, "candidates {name}: {}", names(menu, menu.candidates(allergen)))?;
    }
    Ok(())
}

pub fn counts(menu: &Menu, observer: &mut dyn Observer) -> Result<()> {
    if observer.wants_working() {
        fact!(observer, "all appearances: {}", menu.foods.all_appearances())?;
        for suspect in sorted(menu, menu.suspects().collect()) {
            let (name, count) = (menu.ingredient_name(suspect), menu.foods.appearances(suspect));
            fact!(observer, "appearances of {name}: {count}")?;
        }
    }
    Ok(())
}

pub fn deductions(menu: &Menu, observer: &mut dyn Observer) -> Result<()> {
    for &(allergen, holder) in &menu.settled {
        let reason = || match &menu.shortlists[allergen][..] {
            [_] => "only candidate".into(),
            all => {
                let others = all.iter().copied().filter(|&other| other != holder);
                format!("taken: {}", names(menu, others.collect()))
            }
        };
        let name = menu.allergen_name(allergen);
        fact!(observer, "settled {name}: {} ({})", menu.ingredient_name(holder), reason())?;
    }
    Ok(())
}

pub fn pairs(menu: &Menu, holders: &[Ingredient], observer: &mut dyn Observer) -> Result<()> {
    for (allergen, &holder) in holders.iter().enumerate() {
        let name = menu.allergen_name(allergen);
        fact!(observer, "pair {name}: {}", menu.ingredient_name(holder))?;
    }
    Ok(())
}

fn names(menu: &Menu, ingredients: Vec<Ingredient>) -> impl Display {
    joined(sorted(menu, ingredients).into_iter().map(|one| menu.ingredient_name(one)), " ")
}

fn sorted(menu: &Menu, mut ingredients: Vec<Ingredient>) -> Vec<Ingredient> {
    ingredients.sort_unstable_by_key(|&ingredient| menu.ingredient_name(ingredient));
    ingredients
}
