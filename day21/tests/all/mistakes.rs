//! An ordinary solver that can make each usual mistake, run on `tricky.txt`.

use std::collections::{BTreeMap, BTreeSet};

use common::hash::HashSet;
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
    /// Takes a food to list an allergen if its name is anywhere in the line.
    FindsAllergenInLine,
    /// The same, in a program that eliminates until every allergen is settled.
    FindsAllergenInLineAndWaits,
    LooksAmongAllergens,
    /// Takes an ingredient for unsafe only if it is all that two foods with one allergen share.
    ComparesOnlyPairs,
    NeverNarrows,
    Unites,
    SharesSets,
    TrustsOmissions,
    RemovesWhileLooping,
    CountsOnce,
    CountsInText,
    CountsInIngredientsText,
    CountsSuspects,
    CountsForEachAllergen,
    SuspectsOnlySoleCandidates,
    FewestCandidatesFirst,
    OnePass,
    OnePassInOrderOfAppearance,
    SortsByIngredient,
    SortsBackwards,
    DoesNotSort,
    KeepsOrderOfSettling,
    KeepsOrderOfHashMap,
    SortsByFirstLetter,
    PrintsAllergens,
}

/// Each mistake that has a row, after some words from that row.
const NAMED: [(&str, Mistake); 30] = [
    ("keeps the comma", Mistake::KeepsCommas),
    ("keeps the space", Mistake::KeepsSpaces),
    ("or the )", Mistake::KeepsBracket),
    ("empty name", Mistake::KeepsEmptyName),
    ("first allergen", Mistake::FirstAllergenOnly),
    ("empty set", Mistake::StartsEmpty),
    ("among the allergens' names", Mistake::LooksAmongAllergens),
    ("only pairs", Mistake::ComparesOnlyPairs),
    ("nuts inside peanuts", Mistake::FindsAllergenInLine),
    ("no candidate", Mistake::FindsAllergenInLineAndWaits),
    ("union", Mistake::Unites),
    ("shared set", Mistake::SharesSets),
    ("omits", Mistake::TrustsOmissions),
    ("while looping", Mistake::RemovesWhileLooping),
    ("each safe ingredient once", Mistake::CountsOnce),
    ("inside", Mistake::CountsInText),
    ("inside", Mistake::CountsInIngredientsText),
    ("the unsafe", Mistake::CountsSuspects),
    ("for each allergen", Mistake::CountsForEachAllergen),
    ("one candidate", Mistake::SuspectsOnlySoleCandidates),
    ("first unused", Mistake::FewestCandidatesFirst),
    ("one pass", Mistake::OnePass),
    ("one pass", Mistake::OnePassInOrderOfAppearance),
    ("by ingredient", Mistake::SortsByIngredient),
    ("order of the input", Mistake::DoesNotSort),
    ("of settling", Mistake::KeepsOrderOfSettling),
    ("hash map", Mistake::KeepsOrderOfHashMap),
    ("first letter", Mistake::SortsByFirstLetter),
    ("not sort", Mistake::SortsBackwards),
    ("the allergens", Mistake::PrintsAllergens),
];

const UNNAMED: [Mistake; 3] =
    [Mistake::NeverNarrows, Mistake::SkipsFirstLine, Mistake::SkipsLastLine];

/// A food's ingredients and its allergens.
type Food<'a> = (Vec<&'a str>, Vec<&'a str>);

fn read(text: &str, mistake: Mistake) -> Vec<Food<'_>> {
    let mut foods: Vec<Food> = Vec::from_iter(text.lines().map(|line| {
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
        Mistake::FindsAllergenInLine | Mistake::FindsAllergenInLineAndWaits => {
            let all = BTreeSet::from_iter(foods.iter().flat_map(|food| food.1.clone()));
            for (food, line) in foods.iter_mut().zip(text.lines()) {
                food.1 = all.iter().copied().filter(|allergen| line.contains(allergen)).collect();
            }
        }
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

/// Each allergen's candidates.
type Candidates<'a> = BTreeMap<&'a str, Vec<&'a str>>;

/// The ingredients that the solver takes for unsafe.
fn suspects<'a>(foods: &[Food<'a>], candidates: &Candidates<'a>, mistake: Mistake) -> Vec<&'a str> {
    let lists = candidates.values();
    match mistake {
        Mistake::LooksAmongAllergens => candidates.keys().copied().collect(),
        Mistake::ComparesOnlyPairs => sole_ingredients_of_pairs(foods),
        Mistake::SuspectsOnlySoleCandidates => {
            lists.filter(|list| list.len() == 1).flatten().copied().collect()
        }
        _ => lists.flatten().copied().collect(),
    }
}

/// Each ingredient that is the only one in both of two foods that share an allergen.
fn sole_ingredients_of_pairs<'a>(foods: &[Food<'a>]) -> Vec<&'a str> {
    let mut found = Vec::new();
    for (place, (ingredients, allergens)) in foods.iter().enumerate() {
        for (other_ingredients, other_allergens) in &foods[..place] {
            let shared = ingredients.iter().filter(|name| other_ingredients.contains(name));
            if allergens.iter().any(|name| other_allergens.contains(name))
                && let [only] = Vec::from_iter(shared)[..]
            {
                found.push(*only);
            }
        }
    }
    found
}

fn part1(text: &str, foods: &[Food], candidates: &Candidates, mistake: Mistake) -> usize {
    let suspects = suspects(foods, candidates, mistake);
    let times =
        |food: &Food| if mistake == Mistake::CountsForEachAllergen { food.1.len() } else { 1 };
    let listed = Vec::from_iter(foods.iter().flat_map(|food| food.0.repeat(times(food))));
    let safe = Vec::from_iter(listed.iter().copied().filter(|name| !suspects.contains(name)));
    let different = BTreeSet::from_iter(&safe);
    let count_in = |text: &str| different.iter().map(|name| text.matches(**name).count()).sum();
    match mistake {
        Mistake::CountsOnce => different.len(),
        Mistake::CountsInText => count_in(text),
        Mistake::CountsInIngredientsText => count_in(&listed.join(" ")),
        Mistake::CountsSuspects => listed.len() - safe.len(),
        _ => safe.len(),
    }
}

/// Narrows the candidates, and gives the allergens in the order that they were settled.
fn eliminate<'a>(
    as_listed: &[&'a str],
    candidates: &mut Candidates<'a>,
    mistake: Mistake,
) -> Vec<&'a str> {
    if mistake == Mistake::FewestCandidatesFirst {
        let (mut order, mut used) = (as_listed.to_vec(), BTreeSet::new());
        order.sort_by_key(|allergen| candidates[allergen].len());
        for allergen in order {
            let first = candidates[allergen].iter().filter(|one| !used.contains(*one)).min();
            used.extend(first.copied());
            candidates.insert(allergen, Vec::from_iter(first.copied()));
        }
    }
    let by_name = Vec::from_iter(candidates.keys().copied());
    let visits = match mistake {
        Mistake::OnePass => by_name,
        Mistake::OnePassInOrderOfAppearance => as_listed.to_vec(),
        _ => by_name.repeat(by_name.len()),
    };
    let mut settled = Vec::new();
    for allergen in visits {
        if let [holder] = candidates[allergen][..]
            && !settled.contains(&allergen)
        {
            settled.push(allergen);
            let others = candidates.iter_mut().filter(|(other, _)| **other != allergen);
            others.for_each(|(_, list)| list.retain(|&one| one != holder));
        }
    }
    settled
}

/// Part 2 as the table has it, which for most mistakes is a symptom and not a list.
fn part2<'a>(as_listed: &[&'a str], mut candidates: Candidates<'a>, mistake: Mistake) -> String {
    let settled = eliminate(as_listed, &mut candidates, mistake);
    let holders_of = |allergens: &[&str]| {
        Vec::from_iter(allergens.iter().flat_map(|&one| &candidates[one]).copied())
    };
    let by_name = Vec::from_iter(candidates.keys().copied());
    let mut allergens = as_listed.to_vec();
    match mistake {
        Mistake::DoesNotSort => {}
        Mistake::KeepsOrderOfSettling => allergens.clone_from(&settled),
        Mistake::KeepsOrderOfHashMap => allergens = Vec::from_iter(HashSet::from_iter(allergens)),
        Mistake::SortsByFirstLetter => allergens.sort_by_key(|name| name.chars().next()),
        Mistake::SortsBackwards => allergens.sort_unstable_by(|one, other| other.cmp(one)),
        _ => allergens.sort_unstable(),
    }
    let mut holders = holders_of(&allergens);
    match mistake {
        Mistake::FindsAllergenInLineAndWaits if settled.len() < by_name.len() => "a hang".into(),
        _ if candidates.values().any(Vec::is_empty) => "an allergen has no candidate".into(),
        _ if holders.len() > by_name.len() => "an allergen keeps two candidates".into(),
        _ if holders != holders_of(&by_name) => "the right names in any other order".into(),
        Mistake::PrintsAllergens => allergens.join(","),
        Mistake::SortsByIngredient => {
            holders.sort_unstable();
            holders.join(",")
        }
        _ => holders.join(","),
    }
}

fn solve(text: &str, mistake: Mistake) -> [String; 2] {
    let foods = read(text, mistake);
    let found = candidates(&foods, mistake);
    let as_listed = Vec::from_iter(found.iter().map(|&(allergen, _)| allergen));
    let candidates = Candidates::from_iter(found);
    [part1(text, &foods, &candidates, mistake).to_string(), part2(&as_listed, candidates, mistake)]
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
