//! The working. Every list is in alphabetical order, so that another program's is easy to match.

use anyhow::Result;
use common::text::joined;
use common::{Observer, fact};

use crate::foods::Ingredient;
use crate::matching::Candidates;
use crate::menu::{Allergen, Menu};

pub fn candidates(menu: &Menu, observer: &mut dyn Observer) -> Result<()> {
    for allergen in 0..menu.allergens.len() {
        let name = menu.allergen_name(allergen);
        fact!(observer, "candidates {name}: {}", names(menu, menu.candidates(allergen)))?;
    }
    Ok(())
}

pub fn safe_count(menu: &Menu, observer: &mut dyn Observer) -> Result<()> {
    if observer.wants_working() {
        let mut safe: Vec<_> = menu.safe_ingredients().collect();
        sort_by_name(menu, &mut safe);
        for ingredient in safe {
            let count = menu.counts[ingredient as usize];
            fact!(observer, "safe {}: {count}", menu.ingredient_name(ingredient))?;
        }
    }
    Ok(())
}

pub fn deductions(
    menu: &Menu,
    candidates: &Candidates,
    settled: &[(Allergen, Ingredient)],
    observer: &mut dyn Observer,
) -> Result<()> {
    for &(allergen, holder) in settled {
        let (name, holder_name) = (menu.allergen_name(allergen), menu.ingredient_name(holder));
        let others = || candidates[allergen].iter().copied().filter(|&other| other != holder);
        if candidates[allergen].len() == 1 {
            fact!(observer, "settled {name}: {holder_name} (only candidate)")?;
        } else {
            fact!(
                observer,
                "settled {name}: {holder_name} (taken: {})",
                names(menu, others().collect())
            )?;
        }
    }
    Ok(())
}

pub fn pairs(menu: &Menu, holders: &[Ingredient], observer: &mut dyn Observer) -> Result<()> {
    for (allergen, &holder) in holders.iter().enumerate() {
        fact!(observer, "pair {}: {}", menu.allergen_name(allergen), menu.ingredient_name(holder))?;
    }
    Ok(())
}

fn names(menu: &Menu, mut ingredients: Vec<Ingredient>) -> String {
    sort_by_name(menu, &mut ingredients);
    joined(ingredients.iter().map(|&ingredient| menu.ingredient_name(ingredient)), " ").to_string()
}

fn sort_by_name(menu: &Menu, ingredients: &mut [Ingredient]) {
    ingredients.sort_unstable_by_key(|&ingredient| menu.ingredient_name(ingredient));
}
