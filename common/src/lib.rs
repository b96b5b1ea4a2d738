//! What the days share. Nothing here depends on any one of them.
//!
//! Data flows one way. [`input`] turns bytes into text, a day's grammar built on [`parse`] turns
//! text into a valid input or an [`InputError`], the day's solver tells an [`Observer`] how it is
//! getting on, and `cli` prints.
//!
//! ```
//! use common::InputError;
//! use common::parse::{lines, number, whole};
//!
//! let dice = |text| whole(text, lines(number("a roll", 1..=6)));
//! assert_eq!(dice("3\r\n\r\n  5")?, [3, 5]);
//!
//! let error: InputError = dice("3\n7\n").unwrap_err().downcast()?;
//! assert_eq!(error.to_string(), "line 2, column 1: expected a roll from 1 to 6");
//! # anyhow::Ok(())
//! ```
//!
//! [`hex`] and [`grid`] serve any puzzle on hexagons:
//!
//! ```
//! use common::grid::Grid;
//! use common::hex::Hex;
//!
//! let mut ring = Grid::default();
//! for tile in Hex::ORIGIN.neighbours() {
//!     ring.flip(tile);
//! }
//! assert!(ring.contains(Hex::EAST) && !ring.contains(Hex::ORIGIN));
//! assert_eq!(Hex::EAST.neighbours().into_iter().filter(|&tile| ring.contains(tile)).count(), 2);
//! ```

#[cfg(feature = "cli")]
pub mod cli;
mod error;
pub mod grid;
pub mod hash;
pub mod hex;
pub mod input;
mod observer;
pub mod parse;
#[cfg(feature = "testing")]
pub mod testing;
pub mod text;

pub use error::InputError;
pub use observer::{Observer, Unobserved, Working};
