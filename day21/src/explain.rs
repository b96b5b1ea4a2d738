//! The working. Every list is in alphabetical order, so that another program's is easy to match.

use std::collections::BTreeMap;
use std::fmt::Display;

use anyhow::Result;
use common::text::joined;
use common::{Observer, fact};

use crate::fast::Ingredient;
use crate::matching::Place;
use crate::menu::{Allergen, Menu};

pub fn candidates(menu: &Menu, observer: &mut dyn Observer) -> Result<()> {
    for Allergen { name, candidates } in &menu.allergens {
        fact!(observer, "candidates {name}: {}", sorted(menu, candidates))?;
    }
    Ok(())
}

pub fn counts(menu: &Menu, observer: &mut dyn Observer) -> Result<()> {
    if observer.wants_working() {
        fact!(observer, "all appearances: {}", menu.foods.ingredients.len())?;
        let counted = |suspect| (menu.foods.text(suspect), menu.foods.tally.appearances(suspect));
        for (name, count) in BTreeMap::from_iter(menu.suspects().into_iter().map(counted)) {
            fact!(observer, "appearances of {name}: {count}")?;
        }
    }
    Ok(())
}

pub fn deductions(
    menu: &Menu,
    settled: &[(Place, Ingredient)],
    observer: &mut dyn Observer,
) -> Result<()> {
    for &(place, holder) in settled {
        let Allergen { name, candidates } = &menu.allergens[place];
        let reason = || match candidates[..] {
            [_] => "only candidate".into(),
            _ => {
                format!("taken: {}", sorted(menu, candidates.iter().filter(|&&one| one != holder)))
            }
        };
        fact!(observer, "settled {name}: {} ({})", menu.foods.text(holder), reason())?;
    }
    Ok(())
}

pub fn pairs(menu: &Menu, holders: &[Ingredient], observer: &mut dyn Observer) -> Result<()> {
    for (allergen, &holder) in menu.allergens.iter().zip(holders) {
        fact!(observer, "pair {}: {}", allergen.name, menu.foods.text(holder))?;
    }
    Ok(())
}

fn sorted<'a>(menu: &Menu, names: impl IntoIterator<Item = &'a Ingredient>) -> impl Display {
    let mut names = Vec::from_iter(names.into_iter().map(|&name| menu.foods.text(name)));
    names.sort_unstable();
    joined(names, " ")
}
