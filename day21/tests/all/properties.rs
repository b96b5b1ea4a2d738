//! Generated inputs, against the plain solver.

use std::collections::BTreeSet;

use anyhow::Result;
use common::testing::{check_any_text, for_all};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::plain::{self, Food};

fn text(foods: &[Food]) -> String {
    let line = |food: &Food| format!("{} (contains {})\n", food.0.join(" "), food.1.join(", "));
    foods.iter().map(line).collect()
}

fn solve(text: &str) -> Result<(Option<u64>, Option<String>)> {
    let menu = day21::parse(text)?;
    Ok((day21::part1(&menu).ok(), day21::part2(&menu).ok()))
}

/// Names on both sides of eight bytes, many of them alike, and some that are not plain ASCII.
fn names(count: usize) -> impl Strategy<Value = Vec<String>> {
    vec("[b-z]{1,10}|[0-9]?[b-z][0-9]|abcdefg[ab]{0,3}|[a-c]{1,3}[é'_-][a-c]{0,8}", 1..=count)
}

/// Few enough names that every verdict is common.
fn small_menus() -> impl Strategy<Value = Vec<Food>> {
    (names(7), names(4)).prop_flat_map(|(ingredients, allergens)| {
        vec((vec(select(ingredients), 1..14), vec(select(allergens), 0..3)), 1..6)
    })
}

/// Long and short foods among thousands of ingredients, with allergen `a` in ingredient `a`.
fn large_menus() -> impl Strategy<Value = Vec<Food>> {
    let others = prop_oneof![vec("[a-z]{3,9}", 0..4), vec("[a-z]{3,9}", 200..400)];
    let food = (others, vec("[a-d]", 1..3))
        .prop_map(|(others, allergens)| ([others, allergens.clone()].concat(), allergens));
    vec(food, 60..80)
}

fn check(foods: &[Food]) {
    let text = text(foods);
    let menu = day21::parse(&text).unwrap();
    let owned = |names: &mut dyn Iterator<Item = &str>| Vec::from_iter(names.map(String::from));
    let read =
        menu.foods().map(|food| (owned(&mut food.ingredients()), owned(&mut food.allergens())));
    assert_eq!(Vec::from_iter(read), foods);
    let assignments = plain::assignments(foods);
    let safe = (!assignments.is_empty()).then(|| plain::safe_appearances(foods, &assignments));
    assert_eq!(day21::part1(&menu).ok(), safe);
    match (&assignments[..], day21::part2(&menu)) {
        ([], answer) => assert!(answer.is_err()),
        ([only], answer) => {
            assert_eq!(answer.unwrap(), Vec::from_iter(only.values().copied()).join(","))
        }
        ([first, ..], answer) => {
            let message = answer.unwrap_err().to_string();
            for allergen in first.keys() {
                let choices: BTreeSet<_> = assignments.iter().map(|one| one[allergen]).collect();
                let prefix = format!("  {allergen} may be in ");
                let named = message.lines().find_map(|line| line.strip_prefix(&prefix));
                let named = named.map(|names| names.split(", ").collect());
                assert_eq!(named, (choices.len() > 1).then_some(choices));
            }
        }
    }
}

#[test]
fn small_menus_get_the_plain_solvers_verdict() {
    for_all(256, small_menus(), |foods| check(&foods));
}

#[test]
fn large_menus_get_the_plain_solvers_verdict() {
    for_all(4, large_menus(), |foods| check(&foods));
}

#[test]
fn saved_forms_give_the_same_and_damage_gives_an_error_or_an_answer() {
    check_any_text(small_menus().prop_map(|foods| text(&foods)).boxed(), solve);
}
