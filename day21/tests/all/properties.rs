//! Generated inputs, against the plain solver.

use std::collections::BTreeSet;

use anyhow::Result;
use common::testing::{check_any_text, for_all};
use fearless_simd::Level;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::plain::{self, Food};

fn text(foods: &[Food]) -> String {
    let line = |Food { ingredients, allergens }: &Food| {
        format!("{} (contains {})\n", ingredients.join(" "), allergens.join(", "))
    };
    foods.iter().map(line).collect()
}

fn solve(text: &str) -> Result<(Option<u64>, Option<String>)> {
    let menu = day21::parse(text)?;
    Ok((day21::part1(&menu).ok(), day21::part2(&menu).ok()))
}

/// Names on both sides of eight bytes, many of them alike, and some that are not plain ASCII.
fn names(count: usize) -> impl Strategy<Value = Vec<String>> {
    vec("[b-z]{1,10}|[b-z][0-9]{1,2}|abcdefg[ab]{0,3}|[a-c]{1,3}[é'_-][a-c]{0,8}", 1..=count)
}

/// Few enough names that every verdict is common.
fn small_menus() -> impl Strategy<Value = Vec<Food>> {
    (names(7), names(4)).prop_flat_map(|(ingredients, allergens)| {
        let lists = (vec(select(ingredients), 1..14), vec(select(allergens), 0..3));
        vec(lists.prop_map(|(ingredients, allergens)| Food { ingredients, allergens }), 1..6)
    })
}

/// Long and short foods among thousands of ingredients, with allergen `a` in ingredient `a`.
fn large_menus() -> impl Strategy<Value = Vec<Food>> {
    let others = prop_oneof![vec("[a-z]{3,9}", 0..4), vec("[a-z]{3,9}", 200..400)];
    let food = (others, vec("[a-d]", 1..3)).prop_map(|(others, allergens)| Food {
        ingredients: [others, allergens.clone()].concat(),
        allergens,
    });
    vec(food, 60..80)
}

/// Long lines, with every kind of name and gap at every place in a vector.
fn typed_menus() -> impl Strategy<Value = (Vec<Food>, String)> {
    let gaps = vec(" | | | | |,|, |  |\t|\u{a0}| \u{200b}", 1..20);
    let food = (
        names(60),
        vec("soy|wheatgluten", 0..3),
        gaps,
        1..30_usize,
        "contains | Contains:",
        "|,| and ",
    );
    vec(food, 1..3).prop_map(|foods| {
        let lines = foods.into_iter().map(|(ingredients, allergens, gaps, capitals, word, and)| {
            let mut line = String::new();
            for (place, name) in ingredients.iter().enumerate() {
                line += &if place % capitals == 0 { name.to_uppercase() } else { name.clone() };
                line += &gaps[place % gaps.len()];
            }
            line += &format!("({word}{})\n", allergens.join(&format!("{and} ")));
            (Food { ingredients, allergens }, line)
        });
        lines.unzip()
    })
}

/// Every set of vector instructions that this CPU has, down to none.
fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    let older = [
        best.as_avx2().map(Level::Avx2),
        best.as_sse4_2().map(Level::Sse4_2),
        best.as_sse2().map(Level::Sse2),
    ];
    #[cfg(not(target_arch = "x86_64"))]
    let older = [None];
    older.into_iter().flatten().chain([best, Level::fallback()]).collect()
}

fn check(foods: &[Food], text: &str) {
    let assignments = plain::assignments(foods);
    let safe = (!assignments.is_empty()).then(|| plain::part1(foods) as u64);
    for level in levels() {
        day21::VECTOR_LEVEL.set(level);
        let menu = day21::parse(text).unwrap();
        check_foods(&menu, foods);
        assert_eq!(day21::part1(&menu).ok(), safe);
        check_part2(&menu, &assignments);
    }
}

fn check_foods(menu: &day21::Menu, foods: &[Food]) {
    let read = menu.foods().map(|food| Food {
        ingredients: food.ingredients().map(String::from).collect(),
        allergens: food.allergens().map(String::from).collect(),
    });
    assert_eq!(Vec::from_iter(read), foods);
}

fn check_part2(menu: &day21::Menu, assignments: &[plain::Assignment]) {
    match (assignments, day21::part2(menu)) {
        ([], answer) => assert!(answer.is_err()),
        ([only], answer) => {
            assert_eq!(answer.unwrap(), Vec::from_iter(only.values().cloned()).join(","))
        }
        ([first, ..], answer) => {
            let message = answer.unwrap_err().to_string();
            for allergen in first.keys() {
                let choices: BTreeSet<_> = assignments.iter().map(|one| &*one[allergen]).collect();
                let prefix = format!("  {allergen} may be in ");
                let named = message.lines().find_map(|line| line.strip_prefix(&prefix));
                let named = named.map(|names| BTreeSet::from_iter(names.split(", ")));
                if choices.len() <= 12 {
                    assert_eq!(named, (choices.len() > 1).then_some(choices));
                }
            }
        }
    }
}

#[test]
fn small_menus_get_the_plain_solvers_verdict() {
    for_all(256, small_menus(), |foods| check(&foods, &text(&foods)));
}

#[test]
fn large_menus_get_the_plain_solvers_verdict() {
    for_all(4, large_menus(), |foods| check(&foods, &text(&foods)));
}

#[test]
fn menus_typed_in_any_way_get_the_plain_solvers_verdict() {
    for_all(128, typed_menus(), |(foods, text)| check(&foods, &text));
}

#[test]
fn saved_forms_give_the_same_and_damage_gives_an_error_or_an_answer() {
    check_any_text(small_menus().prop_map(|foods| text(&foods)).boxed(), solve);
}
