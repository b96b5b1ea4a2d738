//! Day 24 on generated walks, at the puzzle's sizes and at 10 and 100 times them.

use day24::{Floor, Unobserved};
use divan::Bencher;
use fastrand::Rng;

const STEPS: [&str; 6] = ["e", "se", "sw", "w", "nw", "ne"];
const LINES: [usize; 3] = [400, 4000, 40_000];

/// Walks of 20 steps after `voyage`. Each favours one direction, as the puzzle's do.
fn island(random: &mut Rng, voyage: &str, lines: usize) -> String {
    let walk = |_| {
        let favourite = random.usize(..6);
        let steps =
            (0..20).map(|_| STEPS[if random.bool() { favourite } else { random.usize(..6) }]);
        format!("{voyage}{}\n", String::from_iter(steps))
    };
    (0..lines).map(walk).collect()
}

fn walks(lines: usize) -> String {
    island(&mut Rng::with_seed(24), "", lines)
}

fn time_part2(bencher: Bencher, text: &str, days: u32) {
    let walks = day24::parse(text).unwrap();
    bencher.bench(|| day24::part2_with(&walks, days, &mut Unobserved).unwrap());
}

fn time_parse(bencher: Bencher, text: &str) {
    bencher.bench(|| day24::parse(text).unwrap());
}

/// This includes flipping the tiles, which both parts share.
#[divan::bench(args = LINES)]
fn parse(bencher: Bencher, lines: usize) {
    time_parse(bencher, &walks(lines));
}

#[divan::bench(args = LINES)]
fn parse_crlf(bencher: Bencher, lines: usize) {
    time_parse(bencher, &walks(lines).replace('\n', "\r\n"));
}

#[divan::bench(args = LINES)]
fn parse_indented(bencher: Bencher, lines: usize) {
    time_parse(bencher, &walks(lines).replace('\n', "\n    "));
}

#[divan::bench(args = LINES)]
fn parse_separated_steps(bencher: Bencher, lines: usize) {
    time_parse(bencher, &walks(lines).replace('e', "e, ").replace('w', "w, "));
}

#[divan::bench(args = LINES)]
fn part1(bencher: Bencher, lines: usize) {
    let walks = day24::parse(&walks(lines)).unwrap();
    bencher.bench(|| day24::part1(&walks).unwrap());
}

#[divan::bench(args = LINES)]
fn part2(bencher: Bencher, lines: usize) {
    time_part2(bencher, &walks(lines), day24::DAYS);
}

#[divan::bench(args = [1, 10, 100])]
fn part2_with_islands(bencher: Bencher, islands: usize) {
    let mut random = Rng::with_seed(24);
    let scattered = |i: usize| island(&mut random, &"ese".repeat(100 * i), 40);
    time_part2(bencher, &String::from_iter((0..islands).map(scattered)), day24::DAYS);
}

#[divan::bench(args = [100, 1000, 10_000], max_time = 2)]
fn part2_with_days(bencher: Bencher, days: u32) {
    time_part2(bencher, &walks(LINES[0]), days);
}

#[divan::bench(args = [100, 1000], max_time = 2)]
fn part2_day_by_day(bencher: Bencher, days: u32) {
    let walks = day24::parse(&walks(LINES[0])).unwrap();
    bencher.bench(|| {
        let mut floor = Floor::new(&walks);
        (0..days).for_each(|_| floor.pass_days(1).unwrap());
        floor.black_count()
    });
}

fn main() {
    divan::main();
}
