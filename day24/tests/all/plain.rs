//! The puzzle's rules, word for word, on a set of black tiles.

use std::collections::{BTreeMap, BTreeSet};

pub type Tile = (i32, i32);

pub const STEPS: [(&str, Tile); 6] = [
    ("e", (1, 0)),
    ("se", (0, 1)),
    ("sw", (-1, 1)),
    ("w", (-1, 0)),
    ("nw", (0, -1)),
    ("ne", (1, -1)),
];

/// The black tiles after some walks, whose steps are places in [`STEPS`].
pub fn lay(walks: &[Vec<usize>]) -> BTreeSet<Tile> {
    let mut black = BTreeSet::new();
    for walk in walks {
        let end = walk.iter().fold((0, 0), |tile, &step| neighbour(tile, step));
        if !black.remove(&end) {
            black.insert(end);
        }
    }
    black
}

pub fn next_day(black: &BTreeSet<Tile>) -> BTreeSet<Tile> {
    let mut black_neighbours = BTreeMap::new();
    for &tile in black {
        (0..6).for_each(|step| *black_neighbours.entry(neighbour(tile, step)).or_insert(0) += 1);
    }
    black_neighbours.retain(|tile, count| *count == 2 || (*count == 1 && black.contains(tile)));
    black_neighbours.into_keys().collect()
}

pub fn neighbour((q, r): Tile, step: usize) -> Tile {
    (q + STEPS[step].1.0, r + STEPS[step].1.1)
}
