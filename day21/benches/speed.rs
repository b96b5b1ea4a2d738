//! Day 21 on generated menus: the puzzle's 40 foods, and 10 and 100 times as many.

use std::iter;

use divan::Bencher;
use fastrand::Rng;

const FOODS: [usize; 3] = [40, 400, 4000];

/// Foods of about 65 ingredients out of 200, of which the first 8 hold the allergens.
fn menu(foods: usize) -> String {
    let mut random = Rng::with_seed(21);
    let mut name = || String::from_iter((0..random.u8(4..8)).map(|_| random.lowercase()));
    let names: Vec<_> = iter::repeat_with(&mut name).take(208).collect();
    let (ingredients, allergens) = names.split_at(200);
    let food = |number: usize| {
        let listed = [number % 8, random.usize(..8)];
        let has = |&(i, _): &(usize, _)| listed.contains(&i) || random.u8(..3) == 0;
        let mut food: Vec<_> =
            ingredients.iter().enumerate().filter(has).map(|(_, name)| &name[..]).collect();
        random.shuffle(&mut food);
        format!(
            "{} (contains {}, {})\n",
            food.join(" "),
            allergens[listed[0]],
            allergens[listed[1]]
        )
    };
    (0..foods).map(food).collect()
}

/// This includes finding the candidates, which both parts share.
#[divan::bench(args = FOODS)]
fn parse(bencher: Bencher, foods: usize) {
    time_parse(bencher, &menu(foods));
}

#[divan::bench(args = FOODS)]
fn parse_capitals(bencher: Bencher, foods: usize) {
    time_parse(bencher, &menu(foods).to_uppercase());
}

#[divan::bench(args = FOODS)]
fn parse_accents(bencher: Bencher, foods: usize) {
    time_parse(bencher, &menu(foods).replace('e', "é").replace('u', "Ü"));
}

fn time_parse(bencher: Bencher, text: &str) {
    bencher.bench(|| day21::parse(text).unwrap());
}

#[divan::bench(args = FOODS)]
fn part1(bencher: Bencher, foods: usize) {
    let menu = day21::parse(&menu(foods)).unwrap();
    bencher.bench(|| day21::part1(&menu).unwrap());
}

#[divan::bench(args = FOODS)]
fn part2(bencher: Bencher, foods: usize) {
    let menu = day21::parse(&menu(foods)).unwrap();
    bencher.bench(|| day21::part2(&menu).unwrap());
}

fn main() {
    divan::main();
}
