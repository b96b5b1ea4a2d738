//! The plain solvers again, able to make each usual mistake, run on `tricky.txt`.

use common::testing::{answer_lines, check_mistakes};

use crate::plain;

#[derive(Clone, Copy, PartialEq)]
enum Mistake {
    None,
    LiftedDestination,
    NoWrap,
    MissesLastCup,
    CurrentByIndex,
    WrapsTo9,
    ClosesAfterNinth,
    OneCupShort,
    WrapsOneShort,
}

/// Part 1, on a list.
fn part1(labels: &[u32], mistake: Mistake) -> String {
    let (mut cups, mut index) = (labels.to_vec(), 0);
    for _ in 0..100 {
        let current = cups[index];
        let lifted = [1, 2, 3].map(|ahead| cups[(index + ahead) % 9]);
        cups.retain(|cup| !lifted.contains(cup));
        let searched = &cups[..cups.len() - usize::from(mistake == Mistake::MissesLastCup)];
        let mut destination = current;
        let place = loop {
            destination =
                if destination > 1 || mistake == Mistake::NoWrap { destination - 1 } else { 9 };
            match searched.iter().position(|&cup| cup == destination) {
                Some(place) => break place,
                None if destination > 0 && mistake != Mistake::LiftedDestination => {}
                None => return format!("cup {destination} is not found"),
            }
        };
        cups.splice(place + 1..place + 1, lifted);
        if mistake == Mistake::CurrentByIndex {
            index = (index + 1) % 9;
        } else {
            cups.rotate_left(1);
        }
    }
    let after_1 = cups.iter().cycle().skip_while(|&&cup| cup != 1).skip(1);
    after_1.take(8).map(u32::to_string).collect()
}

/// Part 2, on a table of each cup's neighbour.
fn part2(labels: &[u32], mistake: Mistake) -> u64 {
    let count = if mistake == Mistake::OneCupShort { 999_999 } else { 1_000_000 };
    let highest = match mistake {
        Mistake::WrapsTo9 => 9,
        Mistake::WrapsOneShort => 999_999,
        _ => count,
    };
    let cups = Vec::from_iter(labels.iter().copied().chain(10..=count));
    let mut next = plain::links(&cups);
    if mistake == Mistake::ClosesAfterNinth {
        next[labels[8] as usize] = labels[0];
    }
    plain::play_links(&mut next, labels[0], highest, 10_000_000)
}

#[test]
fn each_mistake_gives_the_result_in_the_readme() {
    let text = include_str!("../../tricky.txt");
    let labels = Vec::from_iter(text.trim().bytes().map(|digit| u32::from(digit - b'0')));
    let (order, product) = (part1(&labels, Mistake::None), part2(&labels, Mistake::None));
    crate::DAY.run(&[], text).prints(&answer_lines(&[&order, &product.to_string()]));
    assert_eq!(i64::from(product as i32), i64::from(product as u32), "the sign would matter");
    let results = [
        ("lifted", 1, part1(&labels, Mistake::LiftedDestination)),
        ("not wrap", 1, part1(&labels, Mistake::NoWrap)),
        ("last cup", 1, part1(&labels, Mistake::MissesLastCup)),
        ("by index", 1, part1(&labels, Mistake::CurrentByIndex)),
        ("to 9 ", 2, part2(&labels, Mistake::WrapsTo9).to_string()),
        ("ninth", 2, part2(&labels, Mistake::ClosesAfterNinth).to_string()),
        ("circle stops", 2, part2(&labels, Mistake::OneCupShort).to_string()),
        ("to 999,999", 2, part2(&labels, Mistake::WrapsOneShort).to_string()),
        ("32 bits", 2, (product as u32).to_string()),
    ];
    assert!(results.iter().all(|(_, _, got)| *got != order && *got != product.to_string()));
    check_mistakes(&results.map(|(words, part, got)| (words, format!("Part {part}: {got}"))));
}
