//! The grid, under rules whose outcome is plain to see.

use std::collections::BTreeSet;

use common::grid::{Evolution, GENERATIONS_PER_PASS, Grid, GridBuilder};
use common::hex::Hex;

/// Cells on both sides of many seams, and one far away.
fn cells() -> BTreeSet<Hex> {
    let near = (-150..150).map(|i| Hex { q: i, r: i * i % 131 - 65 });
    near.chain([Hex { q: 50_000_000, r: -50_000_000 }]).collect()
}

fn grid() -> Grid {
    let mut builder = GridBuilder::default();
    assert!(cells().into_iter().all(|cell| builder.flip(cell)));
    builder.build()
}

#[test]
fn a_grid_holds_the_cells_that_were_flipped() {
    assert_eq!(BTreeSet::from_iter(grid().cells()), cells());
    assert_eq!(grid().count(), cells().len() as u64);
}

#[test]
fn a_second_flip_undoes_the_first() {
    let mut builder = GridBuilder::default();
    assert_eq!([(); 2].map(|()| builder.flip(Hex { q: -7, r: 99 })), [true, false]);
    assert_eq!(builder.build().count(), 0);
}

#[test]
fn a_rule_that_moves_every_cell_at_top_speed_loses_none() {
    for (q, r) in [-1, 0, 1].into_iter().flat_map(|q| [-1, 0, 1].map(|r| (q, r))) {
        let slide = |before: &[u64], after: &mut [u64]| {
            for (to, from) in after.iter_mut().zip(&before[(1 - r) as usize..]) {
                *to = from << q.max(0) >> -q.min(0);
            }
        };
        let (mut grid, mut evolution, mut moved) = (grid(), Evolution::default(), 0);
        for generations in 0..=GENERATIONS_PER_PASS {
            evolution.pass(&mut grid, generations, slide).unwrap();
            moved += generations as i32;
        }
        let expected = cells().into_iter().map(|cell| cell + Hex { q: q * moved, r: r * moved });
        assert_eq!(BTreeSet::from_iter(grid.cells()), expected.collect());
    }
}
