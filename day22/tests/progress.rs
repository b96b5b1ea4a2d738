//! What an observer hears of a long game.

use anyhow::Result;
use common::Observer;
use common::text::joined;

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
    let mut cards = Vec::from_iter(1..=90);
    fastrand::Rng::with_seed(22).shuffle(&mut cards);
    let (one, two) = cards.split_at(45);
    let text = format!("Player 1: {} Player 2: {}", joined(one, " "), joined(two, " "));
    let mut reports = Reports::default();
    let refusal = day22::part2_with(&day22::parse(&text)?, BUDGET, &mut reports).unwrap_err();
    assert!(refusal.to_string().contains("--budget"));
    assert!(reports.0.len() > 2, "the deal is too short: {:?}", reports.0);
    assert!(reports.0.is_sorted());
    assert!(reports.0.iter().all(|&(_, total)| total == BUDGET));
    Ok(())
}
