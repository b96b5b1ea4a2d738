//! Day 21, Allergen Assessment: work out which ingredient holds each allergen.
//!
//! For the rules alone, word for word, read `tests/all/plain.rs` first. Then, in this order:
//!
//! 1. `parse.rs`: the grammar.
//! 2. `name.rs`: when two spellings are one name.
//! 3. `foods.rs`: the foods.
//! 4. `menu.rs`: which ingredients could hold each allergen.
//! 5. `elimination.rs`: settling the allergens one at a time.
//! 6. `matching.rs`: giving each an ingredient of its own, even where elimination cannot.
//! 7. `verdict.rs`: whether one assignment fits, several or none.
//! 8. `explain.rs`: the working.
//!
//! # Method
//!
//! An allergen's *candidates* are the ingredients found in every food that lists it. They start as
//! the first such food's ingredients, and each later one strikes out those that it lacks. `fast/`
//! turns names into numbers, so that none of this compares text.
//!
//! Each allergen then needs a candidate to itself, which is a bipartite matching:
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
//!
//! let first = menu.foods().next().expect("a menu has a food");
//! assert!(first.ingredients().eq(["oat", "rye"]) && first.allergens().eq(["fish", "dairy"]));
//! # day21::Result::<()>::Ok(())
//! ```

mod elimination;
mod explain;
mod fast;
mod foods;
mod matching;
mod menu;
mod name;
mod parse;
mod verdict;

pub use anyhow::{Error, Result};
pub use common::{InputError, Observer, Unobserved, Working, input};

#[cfg(feature = "testing")]
pub use fast::VECTOR_LEVEL;
pub use foods::{Food, MAX_NAMES};
pub use menu::{MAX_ALLERGENS, Menu};
pub use parse::{MAX_LIST, MAX_NAME_BYTES, parse};

/// How many times the ingredients that cannot hold an allergen appear.
///
/// Fails if no assignment of allergens to ingredients fits the foods.
pub fn part1(menu: &Menu) -> Result<u64> {
    part1_with(menu, &mut Unobserved)
}

/// [`part1`] with an observer for the working: the candidates, and how often each appears.
pub fn part1_with(menu: &Menu, observer: &mut dyn Observer) -> Result<u64> {
    if observer.wants_working() {
        explain::candidates(menu, observer)?;
    }
    verdict::possible(menu)?;
    if observer.wants_working() {
        explain::counts(menu, observer)?;
    }
    let appearances = |suspect| menu.foods.appearances(suspect);
    let unsafe_appearances: u64 = menu.suspects().into_iter().map(appearances).sum();
    Ok(menu.foods.all_appearances() - unsafe_appearances)
}

/// The ingredients that hold allergens, in order of allergen, joined by commas.
///
/// Fails unless exactly one assignment fits the foods.
pub fn part2(menu: &Menu) -> Result<String> {
    part2_with(menu, &mut Unobserved)
}

/// [`part2`] with an observer for the working: the candidates, each deduction, and the pairs.
pub fn part2_with(menu: &Menu, observer: &mut dyn Observer) -> Result<String> {
    let settled = elimination::eliminate(&menu.allergens);
    if observer.wants_working() {
        explain::candidates(menu, observer)?;
        explain::deductions(menu, &settled, observer)?;
    }
    let holders = verdict::unique(menu, settled)?;
    if observer.wants_working() {
        explain::pairs(menu, &holders, observer)?;
    }
    let names = Vec::from_iter(holders.iter().map(|&holder| menu.foods.text(holder)));
    Ok(names.join(","))
}
