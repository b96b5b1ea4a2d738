//! The command line, and the README's account of it.

use common::testing::readme_table;
use common::text::joined;

use crate::DAY;

#[test]
fn the_example_is_solved_by_the_shared_conventions() {
    DAY.check_conventions("example.txt", &[], &["10", "2208"]);
}

#[test]
#[cfg(unix)]
fn the_readme_is_true() {
    DAY.check_readme("day24");
}

#[test]
fn tiles_are_listed_in_order_and_before_the_answers() {
    let walks = "ee\nnw\nse\nwwwwwwwwww\nww";
    let tiles = "black -10,0\nblack -2,0\nblack 0,-1\nblack 0,1\nblack 2,0\n";
    DAY.run(&["--tiles", "--days", "0"], walks).prints(&format!("{tiles}Part 1: 5\nPart 2: 5\n"));
    let listed = DAY.run(&["--tiles", "--part", "1", "example.txt"], "").stdout;
    assert_eq!((listed.lines().count(), listed.ends_with("\n10\n")), (2208 + 1, true));
}

#[test]
#[cfg(target_os = "linux")]
fn memory_that_runs_out_as_a_day_passes_is_an_error() {
    use common::grid::{BLOCK_HEIGHT, BLOCK_WIDTH};

    // A tile on the corner of a block is small to read, but a day needs all four blocks around it.
    let to_corners = |steps: [&'static str; 2], size: usize, count: usize| {
        let one_way =
            move |step: &'static str| (0..count).map(move |n| step.repeat(size / 2 + 2 * n * size));
        steps.into_iter().flat_map(one_way)
    };
    let mut walks = String::new();
    for across in to_corners(["e", "w"], BLOCK_WIDTH, 25) {
        for down in to_corners(["se", "nw"], BLOCK_HEIGHT, 9) {
            walks += &format!("{across}{down}\n");
        }
    }
    let capped = ["-c", "ulimit -v 25000; exec \"$0\" --days 1", DAY.0];
    let outcome = common::testing::Program("sh").run(&capped, walks);
    outcome.fails(1, "Part 1: 900\n", "part 2: not enough memory to go on from day 0");
}

/// Each row gives the steps `e` and `se` in some coordinates, and formulas for `q` and `r`.
#[test]
fn the_readmes_conversions_give_our_coordinates() {
    type Move = fn([i32; 3], &str) -> [i32; 3];
    type Convert = fn([i32; 3]) -> [i32; 2];
    let cube: Move = |[x, y, z], step| match step {
        "e" => [x + 1, y - 1, z],
        "se" => [x, y - 1, z + 1],
        "sw" => [x - 1, y, z + 1],
        "w" => [x - 1, y + 1, z],
        "nw" => [x, y + 1, z - 1],
        _ => [x + 1, y, z - 1],
    };
    let doubled: Move = |[x, y, _], step| {
        let (across, down) = heading(step);
        [x + across * (2 - down.abs()), y + down, 0]
    };
    let systems: [(&str, Move, &str, &str, Convert); 4] = [
        ("Cube", cube, "x", "z", |[x, _, z]| [x, z]),
        ("Doubled", doubled, "(x - y) / 2", "y", |[x, y, _]| [(x - y) / 2, y]),
        ("odd rows", offset::<1>, "x - (y >> 1)", "y", |[x, y, _]| [x - (y >> 1), y]),
        ("even rows", offset::<0>, "x - ((y + 1) >> 1)", "y", |[x, y, _]| [x - ((y + 1) >> 1), y]),
    ];
    let table = readme_table("Your coordinates");
    assert_eq!(table.len(), systems.len());
    for (row, (name, step, q, r, convert)) in table.iter().zip(systems) {
        let shown =
            |name| joined(&step([0; 3], name)[..row[1].split(',').count()], ",").to_string();
        assert!(row[0].contains(name));
        assert_eq!(row[1..], [&shown("e"), &shown("se"), q, r]);
        for walk in include_str!("../../example.txt").lines() {
            let [q, r] = convert(walk.split_inclusive(['e', 'w']).fold([0; 3], step));
            assert_eq!(day24::parse(walk).unwrap().ends(), [day24::Hex { q, r }], "{name}");
        }
    }
}

/// Whether a step goes east or west, and south or north.
fn heading(step: &str) -> (i32, i32) {
    let down = i32::from(step.starts_with('s')) - i32::from(step.starts_with('n'));
    (if step.ends_with('e') { 1 } else { -1 }, down)
}

/// A step in offset coordinates, where the rows of this parity lie half a tile further east.
fn offset<const PARITY: i32>([x, y, _]: [i32; 3], step: &str) -> [i32; 3] {
    let (across, down) = heading(step);
    let changes_column = down == 0 || (y & 1 == PARITY) == (across == 1);
    [x + across * i32::from(changes_column), y + down, 0]
}
