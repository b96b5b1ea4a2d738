//! How a solver shows its working and its progress without printing anything itself.

use std::fmt;
use std::io::Write;

use anyhow::Result;

/// Watches a solver. An error from a method stops the solver, which returns it.
pub trait Observer {
    /// Whether the solver should show its working. To do so, it takes smaller steps.
    fn wants_working(&self) -> bool {
        false
    }

    /// Takes one line of the working or of a listing, without its line break.
    fn fact(&mut self, _fact: fmt::Arguments<'_>) -> Result<()> {
        Ok(())
    }

    /// Hears now and then, during long work, that `done` out of `total` are behind it.
    fn progress(&mut self, _done: u64, _total: u64, _unit: &'static str) -> Result<()> {
        Ok(())
    }
}

/// The observer that wants nothing.
#[derive(Clone, Copy, Debug)]
pub struct Unobserved;

impl Observer for Unobserved {}

/// The observer that writes the working, as `--explain` prints it, to a file or a `Vec<u8>`.
#[derive(Debug)]
pub struct Working<W>(pub W);

impl<W: Write> Observer for Working<W> {
    fn wants_working(&self) -> bool {
        true
    }

    fn fact(&mut self, fact: fmt::Arguments<'_>) -> Result<()> {
        Ok(writeln!(self.0, "{fact}")?)
    }
}

/// Formats one line of the working for an [`Observer`], if it wants one. Gives a `Result<()>`.
#[macro_export]
macro_rules! fact {
    ($observer:expr, $($format:tt)+) => {
        if $observer.wants_working() {
            $observer.fact(format_args!($($format)+))
        } else {
            Ok(())
        }
    };
}
