//! The plain solver again, able to make each usual mistake, run on `tricky.txt`.

use std::collections::{BTreeSet, HashSet};

use common::testing::check_mistakes;

use crate::plain::{self, STEPS, Tile, neighbour};

#[derive(Clone, Copy, PartialEq)]
enum Mistake {
    None,
    SquareMoves,
    ReadsLetterTwice,
    StaysBlack,
    /// Offset coordinates with `row % 2 == 1`. Rows are numbered this way going south, and the
    /// rows with this parity lie further east.
    NegativeRows {
        south: i32,
        shifted: bool,
    },
}

fn walk_end(walk: &str, mistake: Mistake) -> Tile {
    let (mut tile, mut rest) = ((0, 0), walk);
    while let Some(step) = STEPS.iter().position(|(name, _)| rest.starts_with(name)) {
        let (name, (_, down)) = STEPS[step];
        let across = if name.ends_with('e') { 1 } else { -1 };
        tile = match mistake {
            Mistake::SquareMoves => (tile.0 + across, tile.1 + down),
            Mistake::NegativeRows { south, shifted } if down != 0 => {
                let changes_column = ((tile.1 % 2 == 1) == shifted) == (across == 1);
                (tile.0 + across * i32::from(changes_column), tile.1 + down * south)
            }
            _ => neighbour(tile, step),
        };
        rest = &rest[if mistake == Mistake::ReadsLetterTwice { 1 } else { name.len() }..];
    }
    tile
}

fn lay(text: &str, mistake: Mistake) -> BTreeSet<Tile> {
    let mut black = BTreeSet::new();
    for end in text.lines().map(|walk| walk_end(walk, mistake)) {
        if !black.insert(end) && mistake != Mistake::StaysBlack {
            black.remove(&end);
        }
    }
    black
}

/// Part 2, if only the tiles that are `allowed` can be black.
fn part2_within(text: &str, allowed: impl Fn(&Tile) -> bool) -> usize {
    let next_day = |black, _| plain::next_day(&black).into_iter().filter(&allowed).collect();
    (0..100).fold(lay(text, Mistake::None), next_day).len()
}

/// Part 2, if each tile changes as soon as it is visited.
fn part2_in_place(text: &str, order: fn(&Tile) -> Tile) -> usize {
    let mut black = HashSet::<Tile>::from_iter(lay(text, Mistake::None));
    for _ in 0..100 {
        let around = black.iter().flat_map(|&tile| (0..6).map(move |step| neighbour(tile, step)));
        let mut visits = Vec::from_iter(around.chain(black.iter().copied()));
        visits.sort_unstable_by_key(order);
        visits.dedup();
        for tile in visits {
            match (0..6).filter(|&step| black.contains(&neighbour(tile, step))).count() {
                1 => {}
                2 => _ = black.insert(tile),
                _ => _ = black.remove(&tile),
            }
        }
    }
    black.len()
}

const CONVENTIONS: [(i32, bool); 4] = [(1, true), (1, false), (-1, true), (-1, false)];

#[test]
fn each_mistake_gives_the_result_in_the_readme() {
    let text = include_str!("../../tricky.txt");
    let right = [lay(text, Mistake::None).len(), part2_within(text, |_| true)];
    crate::DAY.run(&[], text).prints(&format!("Part 1: {}\nPart 2: {}\n", right[0], right[1]));
    let part1 = |mistake| {
        let count = lay(text, mistake).len();
        assert_ne!(count, right[0]);
        format!("Part 1: {count}")
    };
    let offsets =
        CONVENTIONS.map(|(south, shifted)| part1(Mistake::NegativeRows { south, shifted }));
    assert!(offsets.iter().all(|got| *got == offsets[0]));

    let reached = lay(text, Mistake::StaysBlack);
    let only_stored = part2_within(text, |tile| reached.contains(tile));
    let fixed_grids = [30, 40, 50, 60, 70]
        .map(|edge| part2_within(text, |(q, r)| q.abs() <= edge && r.abs() <= edge));
    assert!(fixed_grids.is_sorted_by(|a, b| a < b));
    assert!(only_stored < fixed_grids[0] && fixed_grids[4] < right[1]);
    let orders: [fn(&Tile) -> Tile; 3] = [|&(q, r)| (q, r), |&(q, r)| (r, q), |&(q, r)| (-q, r)];
    let in_place = orders.map(|order| part2_in_place(text, order));
    assert!(in_place.iter().all(|&count| count > right[1]), "{in_place:?}");

    check_mistakes(&[
        ("squares", part1(Mistake::SquareMoves)),
        ("two steps", part1(Mistake::ReadsLetterTwice)),
        ("stays black", part1(Mistake::StaysBlack)),
        ("negative rows", offsets[0].clone()),
        ("stored", format!("Part 2: {only_stored}")),
        ("does not grow", "Part 2: too low, and higher on a larger grid".into()),
        ("one at a time", "Part 2: too high".into()),
    ]);
}
