//! Day 23 on shuffled labels, at the puzzle's sizes and at 10 and 100 times them.

use day23::{Game, Labels, PART1_MOVES, PART2_CUPS, PART2_MOVES, Unobserved};
use divan::Bencher;

const SCALES: [u32; 3] = [1, 10, 100];

fn text() -> String {
    let mut labels = Vec::from_iter('1'..='9');
    fastrand::Rng::with_seed(23).shuffle(&mut labels);
    String::from_iter(labels)
}

fn labels() -> Labels {
    day23::parse(&text()).unwrap()
}

#[divan::bench]
fn parse(bencher: Bencher) {
    bencher.with_inputs(text).bench_refs(|text| day23::parse(text).unwrap());
}

#[divan::bench(args = SCALES)]
fn part1_with_more_moves(bencher: Bencher, scale: u32) {
    let (labels, moves) = (labels(), PART1_MOVES * u64::from(scale));
    bencher.bench(|| day23::part1_with(&labels, moves, &mut Unobserved).unwrap());
}

#[divan::bench(args = SCALES, max_time = 2)]
fn part2_with_more_moves(bencher: Bencher, scale: u32) {
    let (labels, moves) = (labels(), PART2_MOVES * u64::from(scale));
    bencher.bench(|| day23::part2_with(&labels, PART2_CUPS, moves, &mut Unobserved).unwrap());
}

#[divan::bench(args = SCALES, max_time = 2)]
fn part2_with_more_cups(bencher: Bencher, scale: u32) {
    let (labels, cups) = (labels(), PART2_CUPS * scale);
    bencher.bench(|| day23::part2_with(&labels, cups, PART2_MOVES, &mut Unobserved).unwrap());
}

#[divan::bench(args = [1, 10], max_time = 2)]
fn part2_move_by_move(scale: u64) -> u64 {
    let mut game = Game::new(&labels(), PART2_CUPS).unwrap();
    (0..PART2_MOVES * scale).for_each(|_| _ = game.make_move());
    game.product()
}

fn main() {
    divan::main();
}
