//! The grid.

use std::collections::BTreeSet;

use common::grid::Grid;
use common::hex::Hex;

#[test]
fn a_grid_holds_the_cells_that_were_flipped() {
    // Cells on both sides of many blocks' edges, and one as far away as can be.
    let near = (-150..150).map(|i| Hex { q: i, r: i * i % 331 - 165 });
    let cells = BTreeSet::from_iter(near.chain([Hex { q: i32::MAX, r: i32::MIN }]));
    let mut grid = Grid::default();
    assert!(cells.iter().all(|&cell| grid.flip(cell)));
    assert!(grid.cells().eq(cells.iter().copied()));
    for cell in (-150..150).flat_map(|q| [-165, -80, 0, 79].map(|r| Hex { q, r })) {
        assert_eq!(grid.contains(cell), cells.contains(&cell));
    }
    assert!(cells.iter().all(|&cell| grid.contains(cell)));
    assert_eq!(grid.count(), cells.len() as u64);
}

#[test]
fn a_second_flip_undoes_the_first() {
    let mut grid = Grid::default();
    assert_eq!([(); 2].map(|()| grid.flip(Hex { q: -7, r: 99 })), [true, false]);
    assert_eq!((grid.count(), grid), (0, Grid::default()));
}

#[test]
fn grids_are_equal_just_when_they_hold_the_same_cells() {
    let mut grid = Grid::default();
    grid.flip(Hex::EAST);
    let before = grid.clone();
    grid.flip(Hex { q: 1000, r: -1000 });
    assert_ne!(grid, before);
    grid.flip(Hex { q: 1000, r: -1000 });
    assert_eq!(grid, before);
}

#[test]
fn neighbours_go_clockwise_from_the_east() {
    let around = [(6, 7), (5, 8), (4, 8), (4, 7), (5, 6), (6, 6)].map(|(q, r)| Hex { q, r });
    assert_eq!(Hex { q: 5, r: 7 }.neighbours(), around);
}
