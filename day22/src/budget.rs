//! The limit on a game's work.

use std::{error, fmt};

/// The work that a game may take, in steps.
///
/// A step is a round. A sub-game pays ahead, for as many rounds at a time as it has cards, and so
/// also covers the copying of its decks.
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

pub struct Budget {
    limit: u64,
    spent: u64,
}

impl Budget {
    pub fn new(limit: u64) -> Self {
        Self { limit, spent: 0 }
    }

    /// Counts some steps, and tells whether a report of progress is due.
    pub fn spend(&mut self, steps: u64) -> Result<bool, OverBudget> {
        self.spent += steps;
        if self.spent > self.limit {
            return Err(OverBudget { limit: self.limit });
        }
        Ok(self.spent % REPORT_EVERY < steps)
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    pub fn limit(&self) -> u64 {
        self.limit
    }
}
