//! The command line, and the README's account of it.

use crate::DAY;

#[test]
fn the_example_is_solved_by_the_shared_conventions() {
    DAY.check_conventions("example.txt", &[], &["306", "291"]);
}

#[test]
#[cfg(unix)]
fn the_readme_is_true() {
    DAY.check_readme("day22");
}

/// Player 2 holds the even cards up to `count`, each just above the odd card that it meets.
fn deal(count: u32) -> String {
    let deck =
        |first| (first..=count).step_by(2).map(|card| format!("{card} ")).collect::<String>();
    format!("Player 1: {}\nPlayer 2: {}", deck(1), deck(2))
}

#[test]
fn cards_are_taken_up_to_the_limit() {
    DAY.run(&["--part", "1"], deal(1000)).prints("167167500\n");
    DAY.run(&[], deal(1001)).fails(1, "", "the limit of 1000 cards");
}

#[test]
fn the_budget_stops_a_game_and_an_option_sets_it() {
    let mut cards = Vec::from_iter((1..=1000).map(|card| card.to_string()));
    fastrand::Rng::with_seed(22).shuffle(&mut cards);
    let deep = format!("Player 1: {} Player 2: {}", cards[..500].join(" "), cards[500..].join(" "));
    DAY.run(&["--budget", "100000", "--part", "2"], deep).fails(1, "", "--budget");
    DAY.run(&["--budget", "28", "--part", "1", "example.txt"], "").fails(1, "", "of 28 steps");
    DAY.run(&["--budget", "29", "--part", "1", "example.txt"], "").prints("306\n");
}

#[test]
fn an_empty_deck_is_refused() {
    DAY.run(&[], "Player 1:\n\nPlayer 2:\n1").blames("3:1", "expected a card");
    DAY.run(&[], "Player 1:\n1\n\nPlayer 2:\n").blames("4:10", "expected a card");
}
