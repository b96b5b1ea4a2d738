//! The plain solver again, able to make each usual mistake, run on `tricky.txt`.

use std::collections::BTreeSet;

use common::testing::{answer_lines, check_mistakes};

use crate::plain::{STEPS, Tile, neighbour};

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

/// Part 2, on a grid with room for all 100 days. It visits the tiles in an `order`, and only those
/// that are `allowed` can be black. If it works `in_place`, it counts some of tomorrow's tiles.
fn part2(text: &str, order: Order, allowed: impl Fn(Tile) -> bool, in_place: bool) -> usize {
    let laid = lay(text, Mistake::None);
    let edge = 101 + laid.iter().map(|(q, r)| q.abs().max(r.abs())).max().unwrap();
    let row = 2 * edge as usize + 1;
    let place = |(q, r): Tile| (q + edge) as usize + (r + edge) as usize * row;
    let count = |grid: &[bool], at: usize| {
        let north = grid[at - row] as u8 + grid[at - row + 1] as u8;
        let south = grid[at + row] as u8 + grid[at + row - 1] as u8;
        north + grid[at - 1] as u8 + grid[at + 1] as u8 + south
    };
    let black = &mut vec![false; row * row][..];
    laid.into_iter().for_each(|tile| black[place(tile)] = true);
    for reach in edge - 100..edge {
        let today = &black.to_vec()[..];
        for outer in -reach..reach + 1 {
            for inner in -reach..reach + 1 {
                let tile = order(outer, inner);
                let at = place(tile);
                if today[at] || count(today, at) > 0 {
                    let count = count(if in_place { black } else { today }, at);
                    black[at] = (count == 2 || (count == 1 && today[at])) && allowed(tile);
                }
            }
        }
    }
    black.iter().filter(|&&is_black| is_black).count()
}

/// The tile that two nested loops have reached.
type Order = fn(i32, i32) -> Tile;

const ORDERS: [Order; 3] = [|q, r| (q, r), |r, q| (q, r), |q, r| (-q, r)];

const CONVENTIONS: [(i32, bool); 4] = [(1, true), (1, false), (-1, true), (-1, false)];

#[test]
fn each_mistake_gives_the_result_in_the_readme() {
    let text = include_str!("../../tricky.txt");
    let right = [lay(text, Mistake::None).len(), part2(text, ORDERS[0], |_| true, false)];
    crate::DAY.run(&[], text).prints(&answer_lines(&right));
    let part1 = |mistake| {
        let count = lay(text, mistake).len();
        assert_ne!(count, right[0]);
        format!("Part 1: {count}")
    };
    let offsets =
        CONVENTIONS.map(|(south, shifted)| part1(Mistake::NegativeRows { south, shifted }));
    assert!(offsets.iter().all(|got| *got == offsets[0]));

    let reached = lay(text, Mistake::StaysBlack);
    let only_stored = part2(text, ORDERS[0], |tile| reached.contains(&tile), false);
    let fixed_grids = [30, 50, 70]
        .map(|edge| part2(text, ORDERS[0], |(q, r)| q.abs().max(r.abs()) <= edge, false));
    assert!(fixed_grids.is_sorted_by(|a, b| a < b));
    assert!(only_stored < fixed_grids[0] && fixed_grids[2] < right[1]);
    let in_place = ORDERS.map(|order| part2(text, order, |_| true, true));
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
