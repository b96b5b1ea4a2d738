//! A game as a program sees it: a round at a time, and through an observer.

use anyhow::Result;
use common::text::joined;
use day22::{Game, Observer, OverBudget, Player, Rules, Unobserved};

/// Enough for many reports, and small enough to keep the test quick.
const BUDGET: u64 = 5_000_000;

#[derive(Default)]
struct Reports(Vec<(u64, u64)>);

impl Observer for Reports {
    fn wants_working(&self) -> bool {
        true
    }

    fn progress(&mut self, done: u64, total: u64, _: &'static str) -> Result<()> {
        self.0.push((done, total));
        Ok(())
    }
}

#[test]
fn the_working_leaves_progress_rising_towards_one_budget() -> Result<()> {
    let mut cards = Vec::from_iter(1..=140);
    fastrand::Rng::with_seed(22).shuffle(&mut cards);
    let (one, two) = cards.split_at(70);
    let text = format!("Player 1: {} Player 2: {}", joined(one, " "), joined(two, " "));
    let mut reports = Reports::default();
    let refusal = day22::part2_with(&day22::parse(&text)?, BUDGET, &mut reports).unwrap_err();
    assert_eq!(refusal.to_string(), "the game needs more than its budget of 5000000 steps");
    assert_eq!(refusal.downcast_ref(), Some(&OverBudget { limit: BUDGET }));
    assert!(reports.0.len() > 2, "the deal is too short: {:?}", reports.0);
    assert!(reports.0.is_sorted());
    assert!(reports.0.iter().all(|&(_, total)| total == BUDGET));
    Ok(())
}

#[test]
fn a_game_stops_at_its_first_repeat_and_stays_stopped() -> Result<()> {
    let deal = day22::parse("Player 1: 43, 19 Player 2: 2, 29, 14")?;
    let mut game = Game::new(&deal, Rules::RecursiveCombat, BUDGET);
    let ending = game.ending(&mut Unobserved)?;
    assert_eq!((ending.rounds, ending.repeats, ending.winner), (6, Some(1), Player::One));
    for number in (1..=6).map(Some).chain([None, None]) {
        assert_eq!(game.play_round(&mut Unobserved)?.map(|round| round.number), number);
    }
    assert_eq!(game.decks(), deal.decks());
    Ok(())
}
