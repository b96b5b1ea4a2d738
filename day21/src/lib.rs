//! Day 21, Allergen Assessment: work out which ingredient holds each allergen.
//!
//! # Method
//!
//! An allergen's *candidates* are the ingredients found in every food that lists it. Names become
//! numbers (`name.rs`, `tally.rs`) and foods become bit sets (`foods.rs`), so finding them takes
//! a few `&` operations.
//!
//! Each allergen then needs a candidate to itself, which is a bipartite matching (`matching.rs`):
//!
//! | dairy     | fish      | verdict                                |
//! |-----------|-----------|----------------------------------------|
//! | oat, rye  | rye       | one assignment: both parts answer      |
//! | oat, rye  | oat, rye  | several: part 1 answers, part 2 cannot |
//! | rye       | rye       | none: dairy and fish are in conflict   |
//!
//! Part 1 never needs to know which assignment is true. Given any one, each candidate is either in
//! use or free to be swapped in. So the safe ingredients are exactly those that are no candidate.
//!
//! # Example
//!
//! ```
//! let menu = day21::parse("oat rye (contains fish, dairy)\nrye kale (contains fish)\n")?;
//! assert_eq!(day21::part1(&menu)?, 1);
//! assert_eq!(day21::part2(&menu)?, "oat,rye");
//! # anyhow::Ok(())
//! ```

mod explain;
mod foods;
mod matching;
mod menu;
mod name;
mod parse;
mod scan;
mod shortlists;
mod tally;
mod verdict;

use anyhow::Result;
use common::{Observer, Unobserved};

pub use menu::{MAX_ALLERGENS, Menu};
pub use parse::parse;
use shortlists::Shortlists;

/// How many times the ingredients that cannot hold an allergen appear.
///
/// Fails if no assignment of allergens to ingredients fits the foods.
pub fn part1(menu: &Menu) -> Result<u64> {
    part1_with(menu, &mut Unobserved)
}

/// [`part1`] with an observer for the working: the candidates, and how often each appears.
pub fn part1_with(menu: &Menu, observer: &mut dyn Observer) -> Result<u64> {
    explain::candidates(menu, observer)?;
    let Shortlists { candidates, suspects, settled } = menu.shortlists();
    if settled.len() < candidates.len() {
        verdict::possible(menu, candidates)?;
    }
    let suspect_count: u32 = suspects.iter().map(|&suspect| menu.ingredients.count(suspect)).sum();
    explain::counts(menu, suspects, observer)?;
    Ok(menu.appearances - u64::from(suspect_count))
}

/// The ingredients that hold allergens, in order of allergen, joined by commas.
///
/// Fails unless exactly one assignment fits the foods.
pub fn part2(menu: &Menu) -> Result<String> {
    part2_with(menu, &mut Unobserved)
}

/// [`part2`] with an observer for the working: the candidates, each deduction, and the pairs.
pub fn part2_with(menu: &Menu, observer: &mut dyn Observer) -> Result<String> {
    explain::candidates(menu, observer)?;
    let Shortlists { candidates, settled, .. } = menu.shortlists();
    explain::deductions(menu, candidates, settled, observer)?;
    let holders = verdict::unique(menu, candidates, settled.clone())?;
    explain::pairs(menu, &holders, observer)?;
    Ok(Vec::from_iter(holders.iter().map(|&holder| menu.ingredient_name(holder))).join(","))
}
