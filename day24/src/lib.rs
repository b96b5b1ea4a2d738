//! Day 24, Lobby Layout: flip hexagonal tiles, then let them change by their neighbours.
//!
//! For the rules alone, word for word, read `tests/all/plain.rs` first. Then, in this order:
//!
//! 1. `parse.rs`: the grammar, and where each step leads.
//! 2. `walks.rs`: the walks, and the tiles that they flip.
//! 3. `rule.rs`: a tile's neighbours, and its colour on the next day.
//! 4. `floor.rs`: the floor, day by day.
//! 5. `explain.rs`: the working.
//! 6. `view.rs` and `picture.rs`: drawing a floor.
//! 7. `save.rs` and `checksum.rs`: how the program saves that picture.
//!
//! # Method
//!
//! Name a tile by axial coordinates `q,r`. A walk's end is then the sum of its steps:
//!
//! | step | `e` | `se` | `sw` | `w` | `nw` | `ne` |
//! |------|-----|------|------|-----|------|------|
//! | `q`  | +1  | 0    | -1   | -1  | 0    | +1   |
//! | `r`  | 0   | +1   | +1   | 0   | -1   | -1   |
//!
//! The floor takes one bit a tile and a word a row, in blocks that are kept only where there are
//! black tiles. It has no edge to fall off, and empty floor costs nothing.
//!
//! A tile's six neighbours are then in six shifted copies of three rows. `fast/` adds those up the
//! way a circuit would, so that each instruction counts for every tile in several rows. Nothing is
//! estimated or skipped: each tile next to a black one gets its true count.
//!
//! # Example
//!
//! ```
//! use day24::{Floor, Hex, Unobserved};
//!
//! let walks = day24::parse("e\nee\nnw\n")?;
//! assert_eq!(walks.ends()[1], Hex { q: 2, r: 0 });
//! assert_eq!(day24::part1(&walks)?, 3);
//! assert_eq!(day24::part2_with(&walks, 5, &mut Unobserved)?, 18);
//!
//! let mut floor = Floor::new(&walks);
//! floor.pass_days(1)?;
//! assert_eq!(floor.black_count(), 6);
//! # day24::Result::<()>::Ok(())
//! ```

mod explain;
mod fast;
mod floor;
mod parse;
mod picture;
mod rule;
mod view;
mod walks;

pub use anyhow::{Error, Result};
pub use common::grid::Grid;
pub use common::hex::Hex;
pub use common::{InputError, Observer, Unobserved, Working, input};

pub use explain::list_tiles;
#[cfg(feature = "testing")]
pub use fast::VECTOR_BITS;
pub use floor::{Floor, MAX_DAYS};
pub use parse::parse;
pub use picture::picture;
pub use rule::is_black_tomorrow;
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
        explain::flips(walks, observer)?;
    }
    Ok(walks.black_tiles().count())
}

/// The number of black tiles after [`DAYS`] days.
pub fn part2(walks: &Walks) -> Result<u64> {
    part2_with(walks, DAYS, &mut Unobserved)
}

/// [`part2`] with another number of days, and an observer for the working and the progress.
pub fn part2_with(walks: &Walks, days: u32, observer: &mut dyn Observer) -> Result<u64> {
    Ok(Floor::after(walks, days, observer)?.black_count())
}
