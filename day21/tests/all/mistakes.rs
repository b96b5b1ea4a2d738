//! An ordinary solver that can make each usual mistake, run on `tricky.txt`.

use std::collections::{BTreeMap, BTreeSet};

use common::testing::{answer_lines, check_mistakes, first_wrong_answer};

#[derive(Clone, Copy, PartialEq)]
enum Mistake {
    None,
    CountsOnce,
    TrustsOmissions,
    RemovesWhileLooping,
    OnePass,
    OnePassInOrderOfAppearance,
    SortsByIngredient,
    PrintsAllergens,
}

const UNSETTLED: &str = "an allergen still has two candidates";

fn solve(text: &str, mistake: Mistake) -> [String; 2] {
    let foods = Vec::from_iter(text.lines().map(|line| {
        let (ingredients, allergens) =
            line.trim_end_matches(')').split_once(" (contains ").unwrap();
        (Vec::from_iter(ingredients.split(' ')), Vec::from_iter(allergens.split(", ")))
    }));
    let (mut candidates, mut allergens) = (BTreeMap::<&str, Vec<&str>>::new(), Vec::new());
    for (ingredients, listed) in &foods {
        for &allergen in listed {
            let list = candidates.entry(allergen).or_insert_with(|| {
                allergens.push(allergen);
                ingredients.clone()
            });
            let mut at = 0;
            while at < list.len() {
                let stays = ingredients.contains(&list[at]);
                if !stays {
                    list.remove(at);
                }
                at += usize::from(stays || mistake == Mistake::RemovesWhileLooping);
            }
        }
    }
    if mistake == Mistake::TrustsOmissions {
        for (allergen, list) in &mut candidates {
            list.retain(|one| {
                foods.iter().all(|food| food.0.contains(one) == food.1.contains(allergen))
            });
        }
    }
    let is_safe = |one: &&&str| !candidates.values().any(|list| list.contains(one));
    let safe = Vec::from_iter(foods.iter().flat_map(|food| &food.0).filter(is_safe));
    let count =
        if mistake == Mistake::CountsOnce { BTreeSet::from_iter(safe).len() } else { safe.len() };

    if mistake != Mistake::OnePassInOrderOfAppearance {
        allergens.sort_unstable();
    }
    let one_pass = matches!(mistake, Mistake::OnePass | Mistake::OnePassInOrderOfAppearance);
    for allergen in allergens.repeat(if one_pass { 1 } else { allergens.len() }) {
        if let [holder] = candidates[allergen][..] {
            let others = candidates.iter_mut().filter(|(other, _)| **other != allergen);
            others.for_each(|(_, list)| list.retain(|&one| one != holder));
        }
    }
    let mut holders = Vec::from_iter(candidates.values().flatten().copied());
    match mistake {
        _ if holders.len() > candidates.len() => holders = vec![UNSETTLED],
        Mistake::SortsByIngredient => holders.sort_unstable(),
        Mistake::PrintsAllergens => holders = allergens,
        _ => {}
    }
    [count.to_string(), holders.join(",")]
}

#[test]
fn each_mistake_gives_the_result_in_the_readme() {
    let text = include_str!("../../tricky.txt");
    let right = solve(text, Mistake::None);
    crate::DAY.run(&[], text).prints(&answer_lines(&right));
    let got = |mistake| first_wrong_answer(&solve(text, mistake), &right);
    assert_eq!(got(Mistake::OnePass), got(Mistake::OnePassInOrderOfAppearance));
    check_mistakes(&[
        ("once", got(Mistake::CountsOnce)),
        ("omits", got(Mistake::TrustsOmissions)),
        ("while looping", got(Mistake::RemovesWhileLooping)),
        ("one pass", got(Mistake::OnePass)),
        ("by ingredient", got(Mistake::SortsByIngredient)),
        ("the allergens", got(Mistake::PrintsAllergens)),
    ]);
}
