//! The command line that every day shares.
//!
//! A day's `main` hands [`run`] a function that takes the day's own options and a [`Runner`]:
//!
//! ```no_run
//! use common::cli::{self, Runner};
//!
//! #[derive(clap::Parser)]
//! struct Options {}
//!
//! fn solve(_: Options, runner: &mut Runner) -> anyhow::Result<()> {
//!     let text = runner.read()?;
//!     let words = runner.parse(|| Ok(Vec::from_iter(text.split(' '))))?;
//!     runner.part(1, |_| Ok(words.len()))
//! }
//!
//! fn main() -> std::process::ExitCode {
//!     cli::run(1, solve)
//! }
//! ```

mod console;
mod options;
mod runner;

use std::io::ErrorKind::BrokenPipe;
use std::process::ExitCode;

use anyhow::{Context, Error, Result};

use console::{CANNOT_WRITE, failed_write, tell};
pub use options::{bad_option, number};
pub use runner::Runner;

/// Runs a day that has `parts` parts, and turns whatever happens into messages and an exit code.
pub fn run<O: clap::Parser>(parts: u8, solve: fn(O, &mut Runner) -> Result<()>) -> ExitCode {
    let outcome = options::parse(O::command(), parts).and_then(|(matches, shared)| {
        let own = O::from_arg_matches(&matches)?;
        let mut runner = Runner::new(shared);
        let solved = solve(own, &mut runner);
        runner.finish(solved)
    });
    outcome.unwrap_or_else(|error| fail(&error))
}

fn fail(error: &Error) -> ExitCode {
    match error.downcast_ref::<clap::Error>() {
        Some(complaint) if complaint.use_stderr() => {
            tell(&complaint.to_string());
            ExitCode::from(2)
        }
        // The text of `--help` or `--version` comes as an error too.
        Some(help) => help
            .print()
            .context(CANNOT_WRITE)
            .map_or_else(|error| fail(&error), |()| ExitCode::SUCCESS),
        None if failed_write(error) == Some(BrokenPipe) => ExitCode::SUCCESS,
        None => {
            tell(&format!("error: {error:#}"));
            ExitCode::FAILURE
        }
    }
}
