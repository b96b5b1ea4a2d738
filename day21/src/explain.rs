//! The working. Every list is in alphabetical order, so that another program's is easy to match.

use std::fmt::Display;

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

pub fn counts(menu: &Menu, suspects: &[Ingredient], observer: &mut dyn Observer) -> Result<()> {
    if observer.wants_working() {
        fact!(observer, "all appearances: {}", menu.appearances)?;
        let mut suspects = suspects.to_vec();
        menu.sort_by_name(&mut suspects);
        for suspect in suspects {
            let (name, count) = (menu.ingredient_name(suspect), menu.ingredients.count(suspect));
            fact!(observer, "appearances of {name}: {count}")?;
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
        let reason = || match &candidates[allergen][..] {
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
        fact!(observer, "pair {}: {}", menu.allergen_name(allergen), menu.ingredient_name(holder))?;
    }
    Ok(())
}

fn names(menu: &Menu, mut ingredients: Vec<Ingredient>) -> impl Display {
    menu.sort_by_name(&mut ingredients);
    joined(ingredients.into_iter().map(|ingredient| menu.ingredient_name(ingredient)), " ")
}
