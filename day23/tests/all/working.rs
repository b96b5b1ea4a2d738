//! All that `--explain` prints, on inputs that reach every kind of line.

use crate::DAY;

#[test]
fn every_move_of_a_small_circle() {
    let working = "\
game: cups 5, moves 2
move 1 cups: 3 2 1 4 5
move 1 lifted: 2 1 4
move 1 destination: 5
move 2 cups: 5 2 1 4 3
move 2 lifted: 2 1 4
move 2 destination: 3
end cups: 3 2 1 4 5
4532
";
    DAY.run(&["--explain", "--part", "1", "--moves", "2"], "32145").prints(working);
}

#[test]
fn checkpoints_of_a_large_circle() {
    let working = "\
game: cups 31, moves 123
after move 1 current: 5
after move 1 next to cup 1: 4 3
after move 10 current: 14
after move 10 next to cup 1: 8 14
after move 100 current: 27
after move 100 next to cup 1: 31 5
after move 123 current: 3
after move 123 next to cup 1: 22 12
264
";
    DAY.run(&["--explain", "--part", "2", "--cups", "31", "--moves", "123"], "32145")
        .prints(working);
}

#[test]
fn a_last_move_that_is_a_power_of_ten_is_one_checkpoint() {
    let working = "\
game: cups 31, moves 10
after move 1 current: 5
after move 1 next to cup 1: 4 3
after move 10 current: 14
after move 10 next to cup 1: 8 14
112
";
    DAY.run(&["--explain", "--part", "2", "--cups", "31", "--moves", "10"], "32145")
        .prints(working);
}
