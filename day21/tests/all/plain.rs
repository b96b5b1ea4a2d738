//! The puzzle's rules, word for word: try every way of putting the allergens in ingredients.

use std::collections::{BTreeMap, BTreeSet};

/// A food's ingredients, and the allergens that it lists.
pub type Food = (Vec<String>, Vec<String>);

/// The ingredient that holds each allergen.
pub type Assignment<'a> = BTreeMap<&'a str, &'a str>;

pub fn assignments(foods: &[Food]) -> Vec<Assignment<'_>> {
    let ingredients: BTreeSet<&String> = foods.iter().flat_map(|food| &food.0).collect();
    let allergens: BTreeSet<&String> = foods.iter().flat_map(|food| &food.1).collect();
    let mut found = vec![Assignment::new()];
    for allergen in allergens {
        let fits = |ingredient: &&&String| {
            foods.iter().all(|food| !food.1.contains(allergen) || food.0.contains(ingredient))
        };
        let mut longer = Vec::new();
        for ingredient in ingredients.iter().filter(fits) {
            for so_far in found.iter().filter(|so_far| !uses(so_far, ingredient)) {
                let mut assignment = so_far.clone();
                assignment.insert(allergen, ingredient);
                longer.push(assignment);
            }
        }
        found = longer;
    }
    found
}

pub fn safe_appearances(foods: &[Food], assignments: &[Assignment]) -> u64 {
    let is_safe = |ingredient: &&String| !assignments.iter().any(|one| uses(one, ingredient));
    foods.iter().flat_map(|food| &food.0).filter(is_safe).count() as u64
}

fn uses(assignment: &Assignment, ingredient: &str) -> bool {
    assignment.values().any(|&holder| holder == ingredient)
}
