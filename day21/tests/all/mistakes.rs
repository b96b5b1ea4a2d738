//! An ordinary solver that can make each usual mistake, run on `tricky.txt`.

use std::collections::{BTreeMap, BTreeSet};

use common::testing::{answer_lines, check_mistakes, first_wrong_answer};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mistake {
    None,
    KeepsCommas,
    KeepsSpaces,
    KeepsBracket,
    KeepsEmptyName,
    FirstAllergenOnly,
    SkipsFirstLine,
    SkipsLastLine,
    StartsEmpty,
    NeverNarrows,
    Unites,
    SharesSets,
    TrustsOmissions,
    RemovesWhileLooping,
    CountsOnce,
    CountsInText,
    CountsSuspects,
    CountsForEachAllergen,
    SuspectsOnlySoleCandidates,
    FewestCandidatesFirst,
    OnePass,
    OnePassInOrderOfAppearance,
    SortsByIngredient,
    SortsBackwards,
    DoesNotSort,
    PrintsAllergens,
}

/// Each mistake that has a row, after some words from that row.
const NAMED: [(&str, Mistake); 21] = [
    ("keeps the comma", Mistake::KeepsCommas),
    ("keeps the space", Mistake::KeepsSpaces),
    ("or the )", Mistake::KeepsBracket),
    ("empty name", Mistake::KeepsEmptyName),
    ("first allergen", Mistake::FirstAllergenOnly),
    ("empty set", Mistake::StartsEmpty),
    ("union", Mistake::Unites),
    ("shared set", Mistake::SharesSets),
    ("omits", Mistake::TrustsOmissions),
    ("while looping", Mistake::RemovesWhileLooping),
    ("each safe ingredient once", Mistake::CountsOnce),
    ("inside", Mistake::CountsInText),
    ("the unsafe", Mistake::CountsSuspects),
    ("for each allergen", Mistake::CountsForEachAllergen),
    ("one candidate", Mistake::SuspectsOnlySoleCandidates),
    ("first unused", Mistake::FewestCandidatesFirst),
    ("one pass", Mistake::OnePass),
    ("one pass", Mistake::OnePassInOrderOfAppearance),
    ("by ingredient", Mistake::SortsByIngredient),
    ("not sort", Mistake::DoesNotSort),
    ("the allergens", Mistake::PrintsAllergens),
];

const UNNAMED: [Mistake; 4] = [
    Mistake::NeverNarrows,
    Mistake::SkipsFirstLine,
    Mistake::SkipsLastLine,
    Mistake::SortsBackwards,
];

/// A food's ingredients and its allergens.
type Food<'a> = (Vec<&'a str>, Vec<&'a str>);

fn read(text: &str, mistake: Mistake) -> Vec<Food<'_>> {
    let mut foods = Vec::from_iter(text.lines().map(|line| {
        let line = if mistake == Mistake::KeepsBracket { line } else { line.trim_end_matches(')') };
        let (ingredients, allergens) = line.split_once("(contains ").unwrap();
        let ingredients = ingredients
            .split(' ')
            .filter(|name| !name.is_empty() || mistake == Mistake::KeepsEmptyName);
        let allergens = allergens.split(match mistake {
            Mistake::KeepsCommas => " ",
            Mistake::KeepsSpaces => ",",
            _ => ", ",
        });
        let most = if mistake == Mistake::FirstAllergenOnly { 1 } else { usize::MAX };
        (ingredients.collect(), allergens.take(most).collect())
    }));
    match mistake {
        Mistake::SkipsFirstLine => _ = foods.remove(0),
        Mistake::SkipsLastLine => _ = foods.pop(),
        _ => {}
    }
    foods
}

/// Each allergen and its candidates, in order of first appearance.
fn candidates<'a>(foods: &[Food<'a>], mistake: Mistake) -> Vec<(&'a str, Vec<&'a str>)> {
    // An allergen holds the place of its list, so that several can share one.
    let (mut allergens, mut lists) = (Vec::<(&str, usize)>::new(), Vec::new());
    for (ingredients, listed) in foods {
        let shared = lists.len();
        for &allergen in listed {
            let Some(&(_, place)) = allergens.iter().find(|known| known.0 == allergen) else {
                allergens.push((
                    allergen,
                    if mistake == Mistake::SharesSets { shared } else { lists.len() },
                ));
                lists.push(if mistake == Mistake::StartsEmpty {
                    vec![]
                } else {
                    ingredients.clone()
                });
                continue;
            };
            let (list, mut at) = (&mut lists[place], 0);
            if mistake == Mistake::Unites {
                list.extend(ingredients);
                continue;
            }
            while at < list.len() {
                let stays = ingredients.contains(&list[at]) || mistake == Mistake::NeverNarrows;
                if !stays {
                    list.remove(at);
                }
                at += usize::from(stays || mistake == Mistake::RemovesWhileLooping);
            }
        }
    }
    let with_list = |(allergen, place): (&'a str, usize)| {
        let is_implied =
            |one| foods.iter().all(|food| !food.0.contains(one) || food.1.contains(&allergen));
        let list = lists[place]
            .iter()
            .filter(|one| mistake != Mistake::TrustsOmissions || is_implied(one));
        (allergen, list.copied().collect())
    };
    allergens.into_iter().map(with_list).collect()
}

fn solve(text: &str, mistake: Mistake) -> [String; 2] {
    let foods = read(text, mistake);
    let found = candidates(&foods, mistake);
    let mut allergens = Vec::from_iter(found.iter().map(|&(allergen, _)| allergen));
    let mut candidates = BTreeMap::from_iter(found);

    let counts = |list: &&Vec<_>| mistake != Mistake::SuspectsOnlySoleCandidates || list.len() == 1;
    let is_safe = |one: &&&str| !candidates.values().filter(counts).any(|list| list.contains(one));
    let times =
        |food: &Food| if mistake == Mistake::CountsForEachAllergen { food.1.len() } else { 1 };
    let listed = Vec::from_iter(foods.iter().flat_map(|food| food.0.repeat(times(food))));
    let (safe, suspects): (Vec<&&str>, Vec<_>) = listed.iter().partition(is_safe);
    let different = BTreeSet::from_iter(&safe);
    let count = match mistake {
        Mistake::CountsOnce => different.len(),
        Mistake::CountsInText => different.iter().map(|name| text.matches(***name).count()).sum(),
        Mistake::CountsSuspects => suspects.len(),
        _ => safe.len(),
    };

    if mistake == Mistake::FewestCandidatesFirst {
        let (mut order, mut used) = (allergens.clone(), BTreeSet::new());
        order.sort_by_key(|allergen| candidates[allergen].len());
        for allergen in order {
            let first = candidates[allergen].iter().filter(|one| !used.contains(*one)).min();
            used.extend(first.copied());
            candidates.insert(allergen, Vec::from_iter(first.copied()));
        }
    }
    if !matches!(mistake, Mistake::OnePassInOrderOfAppearance | Mistake::DoesNotSort) {
        allergens.sort_unstable();
    }
    let one_pass = matches!(mistake, Mistake::OnePass | Mistake::OnePassInOrderOfAppearance);
    for allergen in allergens.repeat(if one_pass { 1 } else { allergens.len() }) {
        if let [holder] = candidates[allergen][..] {
            let others = candidates.iter_mut().filter(|(other, _)| **other != allergen);
            others.for_each(|(_, list)| list.retain(|&one| one != holder));
        }
    }
    let mut holders = Vec::from_iter(allergens.iter().flat_map(|one| &candidates[one]).copied());
    match mistake {
        _ if holders.len() > candidates.len() => holders = vec!["an allergen keeps two candidates"],
        _ if holders.len() < candidates.len() => holders = vec!["an allergen has no candidate"],
        Mistake::SortsByIngredient => holders.sort_unstable(),
        Mistake::SortsBackwards => holders.reverse(),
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
    let named = NAMED.map(|(words, mistake)| (words, got(mistake)));
    check_mistakes(
        "You got",
        &right,
        &named,
        &UNNAMED.map(|mistake| (format!("{mistake:?}"), got(mistake))),
    );
}
