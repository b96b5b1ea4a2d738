//! The plain solvers again, able to make each usual mistake, run on `tricky.txt`.

use common::testing::{answer_lines, check_mistakes};

use crate::plain;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mistake {
    None,
    Moves(u64),
    Lifts(usize),
    LiftedDestination,
    NoWrap,
    TrustsHighest,
    ClosesAtCup1,
    MissesLastCup,
    SetsDownBefore,
    SetsDownReversed,
    CurrentByIndex,
    /// Leaves out cup 1, but starts this many places after the current cup.
    StartsAt(usize),
    KeepsCup1,
    StopsAtEndOfList,
    WrapsTo(u32),
    ClosesAfterNinth,
    Cups(u32),
    UsedCups,
}

/// Each mistake in part 1 that has a row, after some words from that row.
const NAMED_IN_PART_1: [(&str, Mistake); 13] = [
    ("10 moves", Mistake::Moves(10)),
    ("99 moves", Mistake::Moves(99)),
    ("101 moves", Mistake::Moves(101)),
    ("two cups", Mistake::Lifts(2)),
    ("lifted cup", Mistake::LiftedDestination),
    ("not wrap", Mistake::NoWrap),
    ("without asking", Mistake::TrustsHighest),
    ("at cup 1", Mistake::ClosesAtCup1),
    ("last cup", Mistake::MissesLastCup),
    ("backwards", Mistake::SetsDownReversed),
    ("by index", Mistake::CurrentByIndex),
    ("not start after", Mistake::StartsAt(0)),
    ("not go round", Mistake::StopsAtEndOfList),
];

const UNNAMED_IN_PART_1: [Mistake; 5] = [
    Mistake::Lifts(4),
    Mistake::SetsDownBefore,
    Mistake::StartsAt(8),
    Mistake::KeepsCup1,
    Mistake::WrapsTo(8),
];

const NAMED_IN_PART_2: [(&str, Mistake); 6] = [
    ("to 9 ", Mistake::WrapsTo(9)),
    ("to 999,999", Mistake::WrapsTo(999_999)),
    ("ninth", Mistake::ClosesAfterNinth),
    ("stops short", Mistake::Cups(999_999)),
    ("part 1 left", Mistake::UsedCups),
    ("a million moves", Mistake::Moves(1_000_000)),
];

const UNNAMED_IN_PART_2: [Mistake; 3] =
    [Mistake::Cups(1_000_001), Mistake::Cups(1_000_009), Mistake::Moves(100)];

/// The cups after part 1's moves, played on a list, or else the cup that it fails to find.
fn play(labels: &[u32], mistake: Mistake) -> Result<Vec<u32>, u32> {
    let moves = if let Mistake::Moves(moves) = mistake { moves } else { 100 };
    let lifts = if let Mistake::Lifts(cups) = mistake { cups } else { 3 };
    let highest = if let Mistake::WrapsTo(cup) = mistake { cup } else { 9 };
    let (mut cups, mut index) = (labels.to_vec(), 0);
    for _ in 0..moves {
        let current = cups[index];
        let mut lifted = Vec::from_iter((1..=lifts).map(|ahead| cups[(index + ahead) % 9]));
        cups.retain(|cup| !lifted.contains(cup));
        let searched = &cups[..cups.len() - usize::from(mistake == Mistake::MissesLastCup)];
        let mut destination = current;
        let place = loop {
            destination = if destination > 1 || mistake == Mistake::NoWrap {
                destination - 1
            } else {
                highest
            };
            match searched.iter().position(|&cup| cup == destination) {
                Some(place) => break place + usize::from(mistake != Mistake::SetsDownBefore),
                None if destination == 9 && mistake == Mistake::TrustsHighest => return Err(9),
                None if destination > 0 && mistake != Mistake::LiftedDestination => {}
                None => return Err(destination),
            }
        };
        if mistake == Mistake::SetsDownReversed {
            lifted.reverse();
        }
        cups.splice(place..place, lifted);
        if mistake == Mistake::CurrentByIndex {
            index = (index + 1) % 9;
        } else {
            cups.rotate_left(1);
        }
    }
    Ok(cups)
}

fn part1(labels: &[u32], mistake: Mistake) -> String {
    if mistake == Mistake::ClosesAtCup1 {
        let mut next = plain::links(labels);
        next[labels[8] as usize] = 1;
        play_links(&mut next, labels[0], 9, 100);
        let cups = std::iter::successors(Some(next[1]), |&cup| Some(next[cup as usize]));
        return cups.take(8).map(|cup| cup.to_string()).collect();
    }
    let mut cups = match play(labels, mistake) {
        Ok(cups) => cups,
        Err(missing) => return format!("cup {missing} is not found"),
    };
    let one = cups.iter().position(|&cup| cup == 1).unwrap();
    if mistake == Mistake::StopsAtEndOfList && cups[one + 1..].len() < 8 {
        return "too few labels".into();
    }
    cups.rotate_left(if let Mistake::StartsAt(place) = mistake { place } else { one });
    cups.iter()
        .filter(|&&cup| cup != 1 || mistake == Mistake::KeepsCup1)
        .map(u32::to_string)
        .collect()
}

/// Part 2, on a table of each cup's neighbour.
fn part2(labels: &[u32], mistake: Mistake) -> u64 {
    let moves = if let Mistake::Moves(moves) = mistake { moves } else { 10_000_000 };
    let count = if let Mistake::Cups(cups) = mistake { cups } else { 1_000_000 };
    let highest = if let Mistake::WrapsTo(cup) = mistake { cup } else { count };
    let mut cups =
        if mistake == Mistake::UsedCups { play(labels, mistake).unwrap() } else { labels.to_vec() };
    cups.extend(10..=count);
    let mut next = plain::links(&cups);
    if mistake == Mistake::ClosesAfterNinth {
        next[cups[8] as usize] = cups[0];
    }
    play_links(&mut next, cups[0], highest, moves);
    plain::product_after_cup_1(&next)
}

fn play_links(next: &mut [u32], mut current: u32, highest: u32, moves: u64) {
    for _ in 0..moves {
        current = plain::make_linked_move(next, current, highest);
    }
}

#[test]
fn each_mistake_gives_the_result_in_the_readme() {
    let text = include_str!("../../tricky.txt");
    let labels = plain::parse(text);
    let product = part2(&labels, Mistake::None);
    let right = [part1(&labels, Mistake::None), product.to_string()];
    crate::DAY.run(&[], text).prints(&answer_lines(&right));

    let got1 = |mistake| format!("Part 1: {}", part1(&labels, mistake));
    let got2 = |mistake| format!("Part 2: {}", part2(&labels, mistake));
    let mut named = Vec::from(NAMED_IN_PART_1.map(|(words, mistake)| (words, got1(mistake))));
    named.extend(NAMED_IN_PART_2.map(|(words, mistake)| (words, got2(mistake))));
    named.push(("32 bits", format!("Part 2: {}", product as u32)));
    named.push(("32 bits", format!("Part 2: {}", product as i32)));
    let mut unnamed = Vec::from(UNNAMED_IN_PART_1.map(|one| (format!("{one:?}"), got1(one))));
    unnamed.extend(UNNAMED_IN_PART_2.map(|one| (format!("{one:?}"), got2(one))));
    check_mistakes("You got", &right, &named, &unnamed);
}
