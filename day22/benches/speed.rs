//! Day 22 on generated deals. One deal can take fifty times as long as another, so each
//! measurement covers a hundred of them.

use common::text::joined;
use day22::{BUDGET, Card, Deal, Game, Rules, Unobserved};
use divan::counter::ItemsCount;
use divan::{Bencher, black_box};

const DEALS: usize = 100;

/// The puzzle's 50 cards, and ten times as many.
const CARDS: [Card; 2] = [50, 500];

/// A game of 1 to 500 would outlast any budget. So the larger deals have a few low cards, which
/// start sub-games, and otherwise only cards that are too high to.
fn texts(cards: Card) -> Vec<String> {
    let mut random = fastrand::Rng::with_seed(22);
    let mut pack =
        Vec::from_iter((1..=cards).map(|card| if card > 50 { card + cards } else { card }));
    let deal = |_| {
        random.shuffle(&mut pack);
        let (one, two) = pack.split_at(pack.len() / 2);
        format!("Player 1:\n{}\n\nPlayer 2:\n{}\n", joined(one, "\n"), joined(two, "\n"))
    };
    (0..DEALS).map(deal).collect()
}

/// Times `part` on every deal. Some games of Combat never end, and finding that out is timed too.
fn time_part(bencher: Bencher, cards: Card, part: fn(&Deal) -> anyhow::Result<u64>) {
    let deals: Vec<_> = texts(cards).iter().map(|text| day22::parse(text).unwrap()).collect();
    bencher.counter(ItemsCount::new(DEALS)).bench(|| deals.iter().flat_map(part).sum::<u64>());
}

#[divan::bench(args = CARDS)]
fn parse(bencher: Bencher, cards: Card) {
    let texts = texts(cards);
    let parse_all = || texts.iter().for_each(|text| _ = black_box(day22::parse(text).unwrap()));
    bencher.counter(ItemsCount::new(DEALS)).bench(parse_all);
}

#[divan::bench(args = CARDS, max_time = 2)]
fn part1(bencher: Bencher, cards: Card) {
    time_part(bencher, cards, day22::part1);
}

#[divan::bench(args = CARDS, max_time = 2)]
fn part2(bencher: Bencher, cards: Card) {
    time_part(bencher, cards, day22::part2);
}

#[divan::bench(args = CARDS, max_time = 2)]
fn part2_round_by_round(bencher: Bencher, cards: Card) {
    time_part(bencher, cards, |deal| {
        let (mut game, mut rounds) = (Game::new(deal, Rules::RecursiveCombat, BUDGET), 0);
        while let Some(round) = game.play_round(&mut Unobserved)? {
            rounds = round.number;
        }
        Ok(rounds)
    });
}

fn main() {
    divan::main();
}
