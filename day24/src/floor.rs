//! The floor: laid by the walks, then changed day by day.

use anyhow::{Context, Result, ensure};
use common::grid::{Evolution, GENERATIONS_PER_PASS, Grid};
use common::hex::Hex;
use common::{Observer, fact};
use fearless_simd::Level;

use crate::{Walks, rule};

/// The most days that a floor can be run for.
pub const MAX_DAYS: u32 = 10_000;

/// The lobby's floor on one day.
#[derive(Clone, Debug)]
pub struct Floor {
    black: Grid,
    day: u32,
}

impl Floor {
    /// The floor after `days` days. The working is the count of black tiles on each.
    ///
    /// Fails if `days` is above [`MAX_DAYS`], or if memory runs out.
    pub fn after(walks: &Walks, days: u32, observer: &mut dyn Observer) -> Result<Self> {
        ensure!(days <= MAX_DAYS, "{days} days are more than the limit of {MAX_DAYS}");
        let mut floor = Self { black: walks.black.clone(), day: 0 };
        let stride = if observer.wants_working() { 1 } else { GENERATIONS_PER_PASS as u32 };
        let mut evolution = Evolution::default();
        loop {
            fact!(observer, "day {}: {}", floor.day, floor.black_count())?;
            if floor.day == days {
                return Ok(floor);
            }
            let passing = stride.min(days - floor.day);
            floor.day += passing;
            rule::pass_days(Level::new(), &mut evolution, &mut floor.black, passing as usize)
                .with_context(|| format!("not enough memory for the floor of day {}", floor.day))?;
            observer.progress(floor.day.into(), days.into(), "days")?;
        }
    }

    /// How many days have passed.
    pub fn day(&self) -> u32 {
        self.day
    }

    /// How many tiles are black.
    pub fn black_count(&self) -> u64 {
        self.black.count()
    }

    /// The black tiles, in no particular order.
    pub fn black_tiles(&self) -> impl Iterator<Item = Hex> {
        self.black.cells()
    }
}
