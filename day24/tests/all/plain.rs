//! Day 24, word for word, on a set of black tiles.
//!
//! It needs only the standard library, and trusts its input. The real solver is tested against it.

use std::collections::{BTreeMap, BTreeSet};

/// A tile in axial coordinates `(q, r)`: `q` steps east of the reference tile, then `r` south-east.
pub type Tile = (i32, i32);

/// Each step's name, and where it leads from the reference tile.
pub const STEPS: [(&str, Tile); 6] = [
    ("e", (1, 0)),
    ("se", (0, 1)),
    ("sw", (-1, 1)),
    ("w", (-1, 0)),
    ("nw", (0, -1)),
    ("ne", (1, -1)),
];

/// Follows the walk on each line, and gives the tiles that they end on.
pub fn parse(text: &str) -> Vec<Tile> {
    text.lines().map(end_of_walk).collect()
}

fn end_of_walk(walk: &str) -> Tile {
    let mut tile = (0, 0);
    // Every step's name ends in `e` or `w`, and has neither before that.
    for name in walk.split_inclusive(['e', 'w']) {
        let (_, step) = STEPS.into_iter().find(|&(known, _)| known == name).unwrap();
        tile = take_step(tile, step);
    }
    tile
}

fn take_step((q, r): Tile, (step_q, step_r): Tile) -> Tile {
    (q + step_q, r + step_r)
}

pub fn part1(ends: &[Tile]) -> usize {
    flip(ends).len()
}

pub fn part2(ends: &[Tile]) -> usize {
    let mut black = flip(ends);
    for _ in 0..100 {
        black = next_day(&black);
    }
    black.len()
}

/// Flips each of these tiles on a white floor, and gives those that end up black.
pub fn flip(tiles: &[Tile]) -> BTreeSet<Tile> {
    let mut black = BTreeSet::new();
    for &tile in tiles {
        if black.contains(&tile) {
            black.remove(&tile);
        } else {
            black.insert(tile);
        }
    }
    black
}

/// The tiles that will be black tomorrow.
pub fn next_day(black: &BTreeSet<Tile>) -> BTreeSet<Tile> {
    // A tile with no black neighbour gets no count. It will be white, whatever it is now.
    let mut black_neighbours = BTreeMap::new();
    for &tile in black {
        for (_, step) in STEPS {
            *black_neighbours.entry(take_step(tile, step)).or_insert(0) += 1;
        }
    }
    let will_be_black = |tile: &Tile, count| {
        if black.contains(tile) { count == 1 || count == 2 } else { count == 2 }
    };
    black_neighbours.retain(|tile, count| will_be_black(tile, *count));
    black_neighbours.into_keys().collect()
}

#[test]
fn solves_the_example() {
    let ends = parse(include_str!("../../example.txt"));
    assert_eq!(part1(&ends), 10);
    assert_eq!(part2(&ends), 2208);
}
