//! The plain solver again, able to make each usual mistake, run on `tricky.txt`.

use std::collections::BTreeMap;

use common::testing::{answer_lines, check_mistakes};
use common::text::joined;

use crate::plain::{self, STEPS, Tile};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mistake {
    None,
    // In part 1. A step is its place in `STEPS`.
    Offset(usize, Tile),
    /// The same in doubled coordinates, where `e` is `2,0` and `se` is `1,1`.
    DoubledOffset(usize, Tile),
    /// The same in cube coordinates. Any one wrong number leaves the plane, with the same result.
    CubeOffset(usize),
    Swaps(usize, usize),
    SquareMoves,
    ThreeAxes,
    /// Offset coordinates with `row % 2 == 1`. Rows are numbered this way going south, and the
    /// rows with this parity lie further east.
    NegativeRows {
        south: i32,
        shifted: bool,
    },
    /// Offset coordinates, with the steps of the rows that lie further east on every row.
    IgnoresParity,
    /// Floating-point coordinates, with rows this far apart.
    Floats(f64),
    /// The same, rounded after each step, but with `-0.0` as another name than `0.0`.
    RoundedFloats,
    ReadsLetterTwice,
    DropsFirstStep,
    DropsLastStep,
    ChainsWalks,
    EmptyWalk,
    SkipsFirstLine,
    SkipsLastLine,
    StaysBlack,
    // In part 2.
    Days(i32),
    Neighbour(usize, Tile),
    /// The rule has the wrong outcome for this colour and count.
    Rule {
        is_black: bool,
        count: u8,
    },
    SkipsLoneTiles,
    OnlyStored,
    /// Has offset rows, and shifts them all by an odd number, so that their parity changes. The odd
    /// rows then lie this many tiles further east than they should.
    ShiftsRows(i32),
    FixedGrid(i32),
    /// Changes tiles one at a time, along the rows or down the columns.
    InPlace {
        by_rows: bool,
    },
}

const HEIGHT_OF_ROW: f64 = 0.866_025_403_784_438_6;

/// Each mistake that has a row, after some words from that row.
const NAMED: [(&str, Mistake); 25] = [
    ("squares", Mistake::SquareMoves),
    ("three axes", Mistake::ThreeAxes),
    ("negative rows", Mistake::NegativeRows { south: 1, shifted: true }),
    ("negative rows", Mistake::NegativeRows { south: 1, shifted: false }),
    ("negative rows", Mistake::NegativeRows { south: -1, shifted: true }),
    ("negative rows", Mistake::NegativeRows { south: -1, shifted: false }),
    ("same steps", Mistake::IgnoresParity),
    ("floating", Mistake::Floats(HEIGHT_OF_ROW)),
    ("floating", Mistake::Floats(0.866)),
    ("-0.0", Mistake::RoundedFloats),
    ("two steps", Mistake::ReadsLetterTwice),
    ("last step", Mistake::DropsLastStep),
    ("where the last", Mistake::ChainsWalks),
    ("empty walk", Mistake::EmptyWalk),
    ("first or last line", Mistake::SkipsFirstLine),
    ("first or last line", Mistake::SkipsLastLine),
    ("stays black", Mistake::StaysBlack),
    ("99 days", Mistake::Days(99)),
    ("101 days", Mistake::Days(101)),
    ("two black neighbours", Mistake::Rule { is_black: true, count: 2 }),
    ("never visiting", Mistake::SkipsLoneTiles),
    ("slip in the rule", Mistake::Rule { is_black: true, count: 0 }),
    ("walks reached", Mistake::OnlyStored),
    ("shifts", Mistake::ShiftsRows(1)),
    ("shifts", Mistake::ShiftsRows(-1)),
];

const FIXED_GRIDS: [Mistake; 4] = [
    Mistake::FixedGrid(20),
    Mistake::FixedGrid(30),
    Mistake::FixedGrid(40),
    Mistake::FixedGrid(50),
];
const IN_PLACE: [Mistake; 2] =
    [Mistake::InPlace { by_rows: true }, Mistake::InPlace { by_rows: false }];

/// The families of mistakes that have no rows.
fn unnamed() -> Vec<Mistake> {
    let mut all = vec![Mistake::DropsFirstStep, Mistake::Days(10)];
    for (step, (_, right)) in STEPS.into_iter().enumerate() {
        let wrong = (0..9).map(|n| (n % 3 - 1, n / 3 - 1)).filter(|&offset| offset != right);
        all.extend(wrong.flat_map(|to| [Mistake::Offset(step, to), Mistake::Neighbour(step, to)]));
        let doubled = (0..15).map(|n| (n % 5 - 2, n / 5 - 1)).filter(|(x, y)| (x + y) % 2 != 0);
        all.extend(doubled.map(|to| Mistake::DoubledOffset(step, to)));
        all.push(Mistake::CubeOffset(step));
        all.extend((0..step).map(|other| Mistake::Swaps(step, other)));
    }
    // The rule for a black tile with 0 or 2 black neighbours has rows already.
    all.extend([1, 3, 4, 5, 6].map(|count| Mistake::Rule { is_black: true, count }));
    all.extend((1..=6).map(|count| Mistake::Rule { is_black: false, count }));
    [&all[..], &FIXED_GRIDS, &IN_PLACE].concat()
}

/// A walk's steps, as places in [`STEPS`].
fn read(mut walk: &str, mistake: Mistake) -> Vec<usize> {
    let mut steps = Vec::new();
    while let Some(step) = STEPS.iter().position(|(name, _)| walk.starts_with(name)) {
        steps.push(step);
        walk = &walk[if mistake == Mistake::ReadsLetterTwice { 1 } else { STEPS[step].0.len() }..];
    }
    match mistake {
        Mistake::DropsFirstStep => _ = steps.remove(0),
        Mistake::DropsLastStep => _ = steps.pop(),
        _ => {}
    }
    steps
}

/// Where a step leads. Whole numbers are exact as floats, so every model can share these.
fn take_step([x, y, z]: [f64; 3], step: usize, mistake: Mistake) -> [f64; 3] {
    let (name, (q, r)) = STEPS[step];
    let (across, down) = (if name.ends_with('e') { 1.0 } else { -1.0 }, f64::from(r));
    let by = |(q, r): Tile| [x + f64::from(q), y + f64::from(r), z];
    let on_plane = |height: f64| [x + f64::from(q) + down / 2.0, y + down * height, z];
    match mistake {
        Mistake::Offset(wrong, offset) if step == wrong => by(offset),
        Mistake::DoubledOffset(wrong, (right, down)) if step == wrong => {
            [x + f64::from(right - down) / 2.0, y + f64::from(down), z]
        }
        Mistake::CubeOffset(wrong) if step == wrong => [x + f64::from(q), y + down, z + 1.0],
        Mistake::Swaps(one, other) if step == one || step == other => {
            by(STEPS[one + other - step].1)
        }
        Mistake::SquareMoves => [x + across, y + down, z],
        Mistake::ThreeAxes if q != 0 && r != 0 => [x, y, z + across],
        Mistake::NegativeRows { south, shifted } if r != 0 => {
            let changes_column = ((y as i32 % 2 == 1) == shifted) == (across > 0.0);
            [x + if changes_column { across } else { 0.0 }, y + down * f64::from(south), z]
        }
        Mistake::IgnoresParity if r != 0 => [x + across.max(0.0), y + down, z],
        Mistake::Floats(height) => on_plane(height),
        Mistake::RoundedFloats => on_plane(HEIGHT_OF_ROW).map(|x| (x * 1000.0).round() / 1000.0),
        _ => by((q, r)),
    }
}

/// How often the walks flip each tile, which is known by the bits of its coordinates.
fn flips(text: &str, mistake: Mistake) -> BTreeMap<[u64; 3], u32> {
    let mut walks = Vec::from_iter(text.lines());
    match mistake {
        Mistake::EmptyWalk => walks.push(""),
        Mistake::SkipsFirstLine => _ = walks.remove(0),
        Mistake::SkipsLastLine => _ = walks.pop(),
        _ => {}
    }
    let (mut flips, mut end) = (BTreeMap::new(), [0.0; 3]);
    for walk in walks {
        let start = if mistake == Mistake::ChainsWalks { end } else { [0.0; 3] };
        end = read(walk, mistake).into_iter().fold(start, |at, step| take_step(at, step, mistake));
        *flips.entry(end.map(f64::to_bits)).or_insert(0) += 1;
    }
    flips
}

fn part1(text: &str, mistake: Mistake) -> usize {
    flips(text, mistake)
        .into_values()
        .filter(|count| count % 2 == 1 || mistake == Mistake::StaysBlack)
        .count()
}

/// Part 2, on a square grid with room for all the days.
fn part2(text: &str, mistake: Mistake) -> usize {
    let skew = if let Mistake::ShiftsRows(tiles) = mistake { tiles } else { 0 };
    let tile = |bits: [u64; 3]| {
        let [q, r, _] = bits.map(|bits| f64::from_bits(bits) as i32);
        (q + skew * (r & 1), r)
    };
    let flips = flips(text, Mistake::None).into_iter();
    let reached = BTreeMap::from_iter(flips.map(|(bits, count)| (tile(bits), count)));
    let start = reached.keys().map(|(q, r)| q.abs().max(r.abs())).max().unwrap();
    let (edge, row) = (start + 102, 2 * (start + 102) + 1);
    let place = |(q, r): Tile| ((r + edge) * row + q + edge) as usize;
    let mut black = vec![0_u8; (row * row) as usize];
    reached.iter().for_each(|(&tile, count)| black[place(tile)] = *count as u8 % 2);
    let mut neighbours = STEPS.map(|(_, step)| step);
    let mut rule = [[0, 0, 1, 0, 0, 0, 0], [0, 1, 1, 0, 0, 0, 0]];
    match mistake {
        Mistake::Neighbour(step, offset) => neighbours[step] = offset,
        Mistake::Rule { is_black, count } => rule[usize::from(is_black)][usize::from(count)] ^= 1,
        Mistake::SkipsLoneTiles => rule[1][0] = 1,
        _ => {}
    }
    let [a, b, c, d, e, f] = neighbours.map(|(q, r)| (r * row + q) as usize);
    for day in 1..=if let Mistake::Days(days) = mistake { days } else { 100 } {
        let reach = if let Mistake::FixedGrid(reach) = mistake { reach } else { start + day };
        let today = black.clone();
        for outer in -reach..reach + 1 {
            for inner in -reach..reach + 1 {
                let by_columns = mistake == Mistake::InPlace { by_rows: false };
                let tile = if by_columns { (outer, inner) } else { (inner, outer) };
                let at = place(tile);
                let count = |grid: &[u8]| {
                    let near = |offset: usize| grid[at.wrapping_add(offset)];
                    usize::from(near(a) + near(b) + near(c) + near(d) + near(e) + near(f))
                };
                black[at] = match mistake {
                    Mistake::InPlace { .. } if today[at] == 0 && count(&today) == 0 => 0,
                    Mistake::InPlace { .. } => rule[usize::from(today[at])][count(&black)],
                    Mistake::OnlyStored if !reached.contains_key(&tile) => 0,
                    _ => rule[usize::from(today[at])][count(&today)],
                };
            }
        }
    }
    black.iter().filter(|&&tile| tile == 1).count()
}

fn is_in_part_2(mistake: Mistake) -> bool {
    use Mistake::*;
    matches!(
        mistake,
        Days(_)
            | Neighbour(..)
            | Rule { .. }
            | SkipsLoneTiles
            | OnlyStored
            | ShiftsRows(_)
            | FixedGrid(_)
            | InPlace { .. }
    )
}

fn got(text: &str, mistake: Mistake) -> String {
    if is_in_part_2(mistake) {
        format!("Part 2: {}", part2(text, mistake))
    } else {
        format!("Part 1: {}", part1(text, mistake))
    }
}

/// A tile's coordinates in each of the usual systems, which come in the same order for every tile.
fn in_every_system((q, r): Tile) -> Vec<Vec<i32>> {
    let mut systems = Vec::new();
    let cube = [q, -q - r, r];
    for [a, b, c] in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
        let [a, b, c] = [cube[a], cube[b], cube[c]];
        // Cube coordinates in any order, and axial ones with any pair of axes.
        systems.extend([vec![a, b, c], vec![-a, -b, -c]]);
        systems.extend([vec![a, b], vec![a, -b], vec![-a, b], vec![-a, -b]]);
    }
    let doubled = 2 * q + r;
    let odd_rows_east = q + (r >> 1);
    let even_rows_east = q + ((r + 1) >> 1);
    for x in [doubled, odd_rows_east, even_rows_east] {
        for y in [r, -r] {
            systems.extend([vec![x, y], vec![y, x]]);
        }
    }
    systems
}

/// Part 1 in each of the usual systems, for a program that takes `1,11` and `11,1` both as `111`.
fn part1_with_joined_keys(text: &str) -> Vec<usize> {
    let ends = Vec::from_iter(plain::parse(text).into_iter().map(in_every_system));
    let count_black = |system: usize| {
        let mut flips = BTreeMap::new();
        for end in &ends {
            *flips.entry(joined(&end[system], "").to_string()).or_insert(0) += 1;
        }
        flips.into_values().filter(|count| count % 2 == 1).count()
    };
    (0..ends[0].len()).map(count_black).collect()
}

const TRICKY: &str = include_str!("../../tricky.txt");

#[test]
fn each_mistake_gives_the_result_in_the_readme() {
    let right = [part1, part2].map(|part| part(TRICKY, Mistake::None).to_string());
    crate::DAY.run(&[], TRICKY).prints(&answer_lines(&right));
    let mut named = Vec::from(NAMED.map(|(words, mistake)| (words, got(TRICKY, mistake))));
    for count in part1_with_joined_keys(TRICKY) {
        named.push(("written together", format!("Part 1: {count}")));
    }
    let unnamed = unnamed().into_iter().map(|one| (format!("{one:?}"), got(TRICKY, one)));
    check_mistakes("You got", &right, &named, &Vec::from_iter(unnamed));
}

/// A program that shifts its rows to start at 0 may pass the example only by their parity.
#[test]
fn the_outermost_rows_have_the_other_parity_from_the_examples() {
    let parities = |text| {
        let ends = plain::parse(text);
        let black = Vec::from_iter(plain::flip(&ends));
        [ends, black].map(|tiles| {
            let rows = || tiles.iter().map(|&(_, r)| r);
            [rows().min(), rows().max()].map(|row| row.unwrap() & 1)
        })
    };
    assert_eq!(parities(include_str!("../../example.txt")), [[1, 1], [1, 1]]);
    assert_eq!(parities(TRICKY), [[0, 0], [0, 0]]);
}
