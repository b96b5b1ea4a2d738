//! All that `--explain` prints, on inputs that reach every kind of line.

use crate::DAY;

#[test]
fn each_walk_and_each_day() {
    let working = "\
coordinates: axial q,r with e = 1,0 and se = 0,1
walk 1: 1,0 black
walk 2: 2,0 black
walk 3: 0,-1 black
walk 4: 1,0 white
walk 5: -1,1 black
day 0: 3
day 1: 2
day 2: 4
day 3: 6
Part 1: 3
Part 2: 6
";
    DAY.run(&["--explain", "--days", "3"], "e\nee\n\nnw\nnese\nsw").prints(working);
}

#[test]
fn the_days_before_a_list_of_tiles_start_at_day_0() {
    let shown = DAY.run(&["--explain", "--tiles", "--part", "1", "--days", "1"], "e").stdout;
    assert!(shown.ends_with("black\nday 0: 1\nday 1: 0\n1\n"), "{shown}");
}
