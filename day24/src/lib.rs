//! Day 24, Lobby Layout: flip hexagonal tiles, then let them live and die by their neighbours.
//!
//! # Method
//!
//! Name a tile by axial coordinates `q,r`. The order of a walk's steps does not matter, so its end
//! is a matter of counting them, which `steps.rs` does for 64 letters at a time:
//!
//! | step | `e` | `se` | `sw` | `w` | `nw` | `ne` |
//! |------|-----|------|------|-----|------|------|
//! | `q`  | +1  | 0    | -1   | -1  | 0    | +1   |
//! | `r`  | 0   | +1   | +1   | 0   | -1   | -1   |
//!
//! The floor is a [`common::grid::Grid`]: one bit a tile, a row to a word, and only where there
//! are black tiles. It has no edge to fall off, and empty floor costs nothing.
//!
//! A tile's six neighbours are then six shifted copies of three rows. `rule.rs` adds them up the
//! way a circuit would, with one-bit adders, so each instruction serves every tile in several rows.
//! Nothing is estimated or skipped: each tile within reach of a black one gets its true count.
//!
//! # Example
//!
//! ```
//! use common::Unobserved;
//!
//! let walks = day24::parse("e\nee\nnw\n")?;
//! assert_eq!(day24::part1(&walks)?, 3);
//! assert_eq!(day24::part2_with(&walks, 5, &mut Unobserved)?, 18);
//! # anyhow::Ok(())
//! ```

mod floor;
mod parse;
mod picture;
mod rule;
mod save;
mod steps;
mod walks;

use anyhow::Result;
use common::{Observer, Unobserved};

pub use floor::{Floor, MAX_DAYS};
pub use parse::parse;
pub use picture::picture;
pub use save::save_picture;
pub use walks::Walks;

/// The number of days in part 2.
pub const DAYS: u32 = 100;

/// The number of black tiles once every walk has flipped its tile.
pub fn part1(walks: &Walks) -> Result<u64> {
    part1_with(walks, &mut Unobserved)
}

/// [`part1`] with an observer for the working: each walk's end tile and its new colour.
pub fn part1_with(walks: &Walks, observer: &mut dyn Observer) -> Result<u64> {
    if observer.wants_working() {
        walks::flip(walks.ends(), observer)?;
    }
    Ok(walks.black.count())
}

/// The number of black tiles after [`DAYS`] days.
pub fn part2(walks: &Walks) -> Result<u64> {
    part2_with(walks, DAYS, &mut Unobserved)
}

/// [`part2`] with another number of days, and an observer for the working and the progress.
pub fn part2_with(walks: &Walks, days: u32, observer: &mut dyn Observer) -> Result<u64> {
    Ok(Floor::after(walks, days, observer)?.black_count())
}

/// The instruction sets that vector code is tested on: the best, the least, and none.
#[cfg(test)]
fn levels() -> [fearless_simd::Level; 3] {
    use fearless_simd::Level;
    [Level::new(), Level::baseline(), Level::fallback()]
}
