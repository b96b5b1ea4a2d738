//! All that `--explain` prints, on inputs that reach every kind of line.

use crate::DAY;

#[test]
fn both_games_with_a_sub_game() {
    let working = "\
game: Combat
round 1: Player 1: 1,4 Player 2: 2,3,5
round 2: Player 1: 4 Player 2: 3,5,2,1
round 3: Player 1: 4,3 Player 2: 5,2,1
round 4: Player 1: 3 Player 2: 2,1,5,4
round 5: Player 1: 3,2 Player 2: 1,5,4
round 6: Player 1: 2,3,1 Player 2: 5,4
round 7: Player 1: 3,1 Player 2: 4,5,2
round 8: Player 1: 1 Player 2: 5,2,4,3
end: Player 2 has all the cards
winner: Player 2: 2,4,3,5,1
game: Recursive Combat
round 1: Player 1: 1,4 Player 2: 2,3,5
round 1 sub-game: Player 1: 4 Player 2: 3,5
round 1 sub-game winner: Player 2
round 2: Player 1: 4 Player 2: 3,5,2,1
round 3: Player 1: 4,3 Player 2: 5,2,1
round 4: Player 1: 3 Player 2: 2,1,5,4
round 5: Player 1: 3,2 Player 2: 1,5,4
round 6: Player 1: 2,3,1 Player 2: 5,4
round 7: Player 1: 3,1 Player 2: 4,5,2
round 8: Player 1: 1 Player 2: 5,2,4,3
end: Player 2 has all the cards
winner: Player 2: 2,4,3,5,1
Part 1: 46
Part 2: 46
";
    DAY.run(&["--explain"], "Player 1: 1,4 Player 2: 2,3,5").prints(working);
}

#[test]
fn a_game_that_ends_in_a_repeat() {
    let working = "\
game: Recursive Combat
round 1: Player 1: 1,4 Player 2: 5,2,3
round 2: Player 1: 4 Player 2: 2,3,5,1
round 3: Player 1: 4,2 Player 2: 3,5,1
round 4: Player 1: 2,4,3 Player 2: 5,1
round 5: Player 1: 4,3 Player 2: 1,5,2
round 6: Player 1: 3,4,1 Player 2: 5,2
round 7: Player 1: 4,1 Player 2: 2,5,3
round 8: Player 1: 1,4,2 Player 2: 5,3
end: round 9 would repeat round 3
winner: Player 1: 4,2
10
";
    DAY.run(&["--explain", "--part", "2"], "Player 1: 1,4 Player 2: 5,2,3").prints(working);
}

#[test]
fn a_game_of_combat_that_repeats_has_no_winner() {
    let working = "\
game: Combat
round 1: Player 1: 43,19 Player 2: 2,29,14
round 2: Player 1: 19,43,2 Player 2: 29,14
round 3: Player 1: 43,2 Player 2: 14,29,19
round 4: Player 1: 2,43,14 Player 2: 29,19
round 5: Player 1: 43,14 Player 2: 19,29,2
round 6: Player 1: 14,43,19 Player 2: 29,2
end: round 7 would repeat round 1
";
    DAY.run(&["--explain", "--part", "1"], "Player 1: 43,19 Player 2: 2,29,14").fails(
        1,
        working,
        "repeats forever",
    );
}
