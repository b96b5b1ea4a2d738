//! The limit on a game's work.

use std::{error, fmt};

use anyhow::{Result, ensure};
use common::Observer;

/// The work that a game may take, in steps.
///
/// A step is one round. A sub-game pays in advance, for as many rounds at a time as it has cards.
/// So even one that ends at once pays for the copying of its decks.
pub const BUDGET: u64 = 500_000_000;

/// The steps between reports of progress: a few milliseconds' worth.
const REPORT_EVERY: u64 = 1 << 20;

/// The error for a game that needs more work than it is allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OverBudget {
    /// The steps that were allowed.
    pub limit: u64,
}

impl fmt::Display for OverBudget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the game needs more than its budget of {} steps", self.limit)
    }
}

impl error::Error for OverBudget {}

/// The steps that a game may take, and those that it has taken.
pub struct Budget {
    limit: u64,
    spent: u64,
}

impl Budget {
    pub fn new(limit: u64) -> Self {
        Self { limit, spent: 0 }
    }

    /// Counts some steps, and now and then tells the observer how many have gone.
    pub fn spend(&mut self, steps: u64, observer: &mut dyn Observer) -> Result<()> {
        self.spent += steps;
        ensure!(self.spent <= self.limit, OverBudget { limit: self.limit });
        let has_just_passed_a_multiple = self.spent % REPORT_EVERY < steps;
        if has_just_passed_a_multiple {
            observer.progress(self.spent, self.limit, "steps allowed")?;
        }
        Ok(())
    }
}
