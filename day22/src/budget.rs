//! The limit on a game's work.

use anyhow::{Result, ensure};
use common::Observer;

use crate::deal::Decks;

/// The work that a game may take, in steps. A step is one round, or one burst of rounds played
/// together. Going through both decks, as starting a sub-game does, counts as several.
pub const BUDGET: u64 = 300_000_000;

/// The steps between reports of progress.
const REPORT_EVERY: u64 = 1 << 18;

pub struct Budget<'a> {
    pub observer: &'a mut dyn Observer,
    limit: u64,
    spent: u64,
    next_check: u64,
    /// In a replay, what the game itself has spent, which is still the progress to report.
    paid: Option<u64>,
}

impl<'a> Budget<'a> {
    pub fn new(limit: u64, observer: &'a mut dyn Observer) -> Self {
        Self { observer, limit, spent: 0, next_check: limit.min(REPORT_EVERY), paid: None }
    }

    /// A budget for replaying rounds that this one has paid for, and so cannot exceed it.
    pub fn for_replay(&mut self) -> Budget<'_> {
        Budget { paid: Some(self.spent), ..Budget::new(self.limit, self.observer) }
    }

    #[inline]
    pub fn spend(&mut self, steps: usize) -> Result<()> {
        self.spent += steps as u64;
        if self.spent > self.next_check { self.check() } else { Ok(()) }
    }

    /// Pays for a pass over both decks, at about the rate that keeps all steps equally long.
    #[inline]
    pub fn spend_on(&mut self, [one, two]: Decks) -> Result<()> {
        self.spend(3 + (one.len() + two.len()) / 16)
    }

    #[cold]
    fn check(&mut self) -> Result<()> {
        let Self { spent, limit, .. } = *self;
        ensure!(
            spent <= limit,
            "the game needs more than its budget of {limit} steps: raise it with --budget"
        );
        self.next_check = limit.min(spent + REPORT_EVERY);
        self.observer.progress(self.paid.unwrap_or(spent), limit, "steps allowed")
    }
}
