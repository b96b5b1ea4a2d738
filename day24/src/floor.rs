//! The floor: laid by the walks, then changed day by day.

use anyhow::{Context, Result, ensure};
use common::grid::Grid;
use common::hex::Hex;
use common::{Observer, Unobserved, fact};

use crate::fast;
use crate::walks::Walks;

/// The most days that a floor can be run for.
pub const MAX_DAYS: u32 = 10_000;

/// The lobby's floor on one day.
#[derive(Clone, Debug)]
pub struct Floor {
    black: Grid,
    day: u32,
    windows: fast::Windows,
}

impl Floor {
    /// The floor on day 0, as the walks leave it.
    pub fn new(walks: &Walks) -> Self {
        Self { black: walks.black_tiles().clone(), day: 0, windows: fast::Windows::default() }
    }

    /// The floor after `days` days. The working is the count of black tiles on each.
    ///
    /// Fails if `days` is above [`MAX_DAYS`], or if memory runs out.
    pub fn after(walks: &Walks, days: u32, observer: &mut dyn Observer) -> Result<Self> {
        let mut floor = Self::new(walks);
        fact!(observer, "day 0: {}", floor.black_count())?;
        floor.run_to(days, observer)?;
        Ok(floor)
    }

    /// Changes every tile by [the rule](crate::is_black_tomorrow), once for each of so many days.
    ///
    /// Fails if that would go past day [`MAX_DAYS`], or if memory runs out.
    pub fn pass_days(&mut self, days: u32) -> Result<()> {
        self.run_to(self.day.saturating_add(days), &mut Unobserved)
    }

    fn run_to(&mut self, last_day: u32, observer: &mut dyn Observer) -> Result<()> {
        ensure!(last_day <= MAX_DAYS, "{last_day} days are more than the limit of {MAX_DAYS}");
        let days_at_once = if observer.wants_working() { 1 } else { fast::DAYS_PER_PASS };
        while self.day < last_day {
            let days = days_at_once.min(last_day - self.day);
            fast::pass_days(&mut self.black, days, &mut self.windows)
                .with_context(|| format!("not enough memory to go on from day {}", self.day))?;
            self.day += days;
            fact!(observer, "day {}: {}", self.day, self.black_count())?;
            observer.progress(self.day.into(), last_day.into(), "days")?;
        }
        Ok(())
    }

    /// How many days have passed.
    pub fn day(&self) -> u32 {
        self.day
    }

    /// How many tiles are black.
    pub fn black_count(&self) -> u64 {
        self.black.count()
    }

    /// The black tiles, sorted by `q` and then by `r`.
    pub fn black_tiles(&self) -> impl Iterator<Item = Hex> {
        self.black.cells()
    }
}
