//! Generated circles, against the plain solvers.

use anyhow::Result;
use common::testing::{check_any_text, for_all};
use common::text::joined;
use day23::{Game, Unobserved, Working};
use proptest::prelude::*;

use crate::plain;

fn text(labels: &[u32], separator: &str) -> String {
    format!("{}\n", joined(labels, separator))
}

fn solve(text: &str) -> Result<String> {
    day23::part1(&day23::parse(text)?)
}

fn labels() -> impl Strategy<Value = Vec<u32>> {
    (5..=9_u32).prop_flat_map(|count| Just(Vec::from_iter(1..=count)).prop_shuffle())
}

/// Part 2, both quietly and with its working, and the circle that it starts from.
fn part2(labels: &[u32], extra: u32, moves: u64) -> ([u64; 2], Vec<u32>) {
    let (given, parsed) = (labels.len() as u32, day23::parse(&text(labels, "")).unwrap());
    let quiet = day23::part2_with(&parsed, given + extra, moves, &mut Unobserved);
    let explained = day23::part2_with(&parsed, given + extra, moves, &mut Working(Vec::new()));
    let circle = labels.iter().copied().chain(given + 1..=given + extra).collect();
    ([quiet.unwrap(), explained.unwrap()], circle)
}

#[test]
fn part_1_is_the_plain_solvers() {
    for_all(256, labels(), |labels| {
        assert_eq!(solve(&text(&labels, "")).unwrap(), plain::part1(&labels));
    });
}

#[test]
fn small_circles_end_as_both_plain_solvers_say() {
    for_all(256, (labels(), 0..40_u32, 0..300_u64), |(labels, extra, moves)| {
        let (answers, circle) = part2(&labels, extra, moves);
        let after_1 = plain::play(circle.clone(), moves);
        assert_eq!(answers, [u64::from(after_1[0] * after_1[1]); 2]);
        assert_eq!(answers[0], plain::play_linked(&circle, moves));
    });
}

#[test]
fn circles_played_from_a_forecast_end_as_the_plain_solver_says() {
    for_all(8, (labels(), 20_000..60_000_u32, 500_000..900_000_u64), |(labels, extra, moves)| {
        let (answers, circle) = part2(&labels, extra, moves);
        assert_eq!(answers, [plain::play_linked(&circle, moves); 2]);
    });
}

/// The smallest circles that get a forecast have the worst ones: overtaken, stale or cut short.
#[test]
fn however_poor_the_forecast_every_cup_ends_in_its_place() -> Result<()> {
    for cups in [20_000, 20_001, 40_000] {
        let mut fast = Game::new(&day23::parse("41532")?, cups)?;
        let mut slow = fast.clone();
        for moves in [400_000, 1, 63, 64, 65, 3000, 200_000] {
            fast.play_to(fast.moves_made() + moves, &mut Unobserved)?;
            (0..moves).for_each(|_| _ = slow.make_move());
            assert!(fast.cups().eq(slow.cups()));
        }
    }
    Ok(())
}

#[test]
fn saved_forms_give_the_same_and_damage_gives_an_error_or_an_answer() {
    let texts = (labels(), "|,| |, |\n").prop_map(|(labels, separator)| text(&labels, &separator));
    check_any_text(texts.boxed(), solve);
}

#[test]
fn part_2_has_a_million_cups_and_ten_million_moves() -> Result<()> {
    assert_eq!(day23::part2(&day23::parse("389125467")?)?, 149_245_887_792);
    Ok(())
}

#[test]
fn playing_to_a_goal_makes_just_the_moves_that_are_left() -> Result<()> {
    let mut game = Game::new(&day23::parse("389125467")?, 9)?;
    for (goal, made) in [(10, 10), (4, 10), (70_000, 70_000)] {
        game.play_to(goal, &mut Unobserved)?;
        assert_eq!(game.moves_made(), made);
        assert!(game.after_cup_1().eq(plain::play(vec![3, 8, 9, 1, 2, 5, 4, 6, 7], made)));
    }
    Ok(())
}
