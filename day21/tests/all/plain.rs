//! Day 21, word for word: try every way of putting the allergens in ingredients.
//!
//! It needs only the standard library, and trusts its input. The real solver is tested against it.

use std::collections::{BTreeMap, BTreeSet};

/// One line of the input.
#[derive(Clone, Debug, PartialEq)]
pub struct Food {
    pub ingredients: Vec<String>,
    /// Some of its allergens. It may have others too.
    pub allergens: Vec<String>,
}

/// The ingredient that holds each allergen, in order of allergen.
pub type Assignment = BTreeMap<String, String>;

/// Reads lines such as `oat rye (contains dairy, fish)`.
pub fn parse(text: &str) -> Vec<Food> {
    text.lines().map(parse_food).collect()
}

fn parse_food(line: &str) -> Food {
    let (ingredients, allergens) = line.trim_end_matches(')').split_once(" (contains ").unwrap();
    Food {
        ingredients: ingredients.split(' ').map(String::from).collect(),
        allergens: allergens.split(", ").map(String::from).collect(),
    }
}

/// How often the ingredients appear that hold no allergen, whichever assignment is true.
pub fn part1(foods: &[Food]) -> usize {
    let assignments = assignments(foods);
    let is_safe = |ingredient| !assignments.iter().any(|assignment| uses(assignment, ingredient));
    let appearances = foods.iter().flat_map(|food| &food.ingredients);
    appearances.filter(|ingredient| is_safe(ingredient)).count()
}

/// The ingredients that hold allergens. In a puzzle, just one assignment fits.
pub fn part2(foods: &[Food]) -> String {
    let assignment = assignments(foods).remove(0);
    let holders: Vec<String> = assignment.into_values().collect();
    holders.join(",")
}

/// Every way to put each allergen in one ingredient, with no two in the same.
pub fn assignments(foods: &[Food]) -> Vec<Assignment> {
    let allergens: BTreeSet<&String> = foods.iter().flat_map(|food| &food.allergens).collect();
    // Start with nothing assigned, and add one allergen at a time in every way that fits.
    let mut assignments = vec![Assignment::new()];
    for allergen in allergens {
        let mut extended = Vec::new();
        for ingredient in candidates(allergen, foods) {
            for so_far in &assignments {
                if !uses(so_far, ingredient) {
                    let mut assignment = so_far.clone();
                    assignment.insert(allergen.clone(), ingredient.clone());
                    extended.push(assignment);
                }
            }
        }
        assignments = extended;
    }
    assignments
}

/// The ingredients that could hold an allergen: those in every food that lists it.
fn candidates<'a>(allergen: &String, foods: &'a [Food]) -> BTreeSet<&'a String> {
    let mut candidates: BTreeSet<_> = foods.iter().flat_map(|food| &food.ingredients).collect();
    for food in foods {
        if food.allergens.contains(allergen) {
            candidates.retain(|candidate| food.ingredients.contains(candidate));
        }
    }
    candidates
}

fn uses(assignment: &Assignment, ingredient: &str) -> bool {
    assignment.values().any(|holder| holder == ingredient)
}

#[test]
fn solves_the_example() {
    let foods = parse(include_str!("../../example.txt"));
    assert_eq!(part1(&foods), 5);
    assert_eq!(part2(&foods), "mxmxvkd,sqjhc,fvjkl");
}
