//! The grid.

use std::collections::BTreeSet;

use common::grid::Grid;
use common::hex::Hex;

#[test]
fn a_grid_holds_the_cells_that_were_flipped() {
    // Cells on both sides of many blocks' edges, and one far away.
    let near = (-150..150).map(|i| Hex { q: i, r: i * i % 131 - 65 });
    let cells = BTreeSet::from_iter(near.chain([Hex { q: 50_000_000, r: -50_000_000 }]));
    let mut grid = Grid::default();
    assert!(cells.iter().all(|&cell| grid.flip(cell)));
    assert_eq!(BTreeSet::from_iter(grid.cells()), cells);
    assert_eq!(grid.count(), cells.len() as u64);
}

#[test]
fn a_second_flip_undoes_the_first() {
    let mut grid = Grid::default();
    assert_eq!([(); 2].map(|()| grid.flip(Hex { q: -7, r: 99 })), [true, false]);
    assert_eq!(grid.count(), 0);
}
