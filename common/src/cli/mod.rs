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

use std::process::ExitCode;

use anyhow::{Context, Error, Result};

use console::{CANNOT_WRITE, is_closed_pipe, tell};
pub use options::{bad_option, number};
pub use runner::Runner;

/// The exit status for a bad option, as with clap and most other programs.
const BAD_OPTION: u8 = 2;

/// Runs a day that has `parts` parts, and turns whatever happens into messages and an exit code.
pub fn run<O: clap::Parser>(parts: u8, solve: fn(O, &mut Runner) -> Result<()>) -> ExitCode {
    try_run(parts, solve).unwrap_or_else(|error| report(&error))
}

fn try_run<O: clap::Parser>(
    parts: u8,
    solve: fn(O, &mut Runner) -> Result<()>,
) -> Result<ExitCode> {
    let (matches, shared) = options::parse(O::command(), parts)?;
    let own = O::from_arg_matches(&matches)?;
    let mut runner = Runner::new(shared);
    let solved = solve(own, &mut runner);
    runner.finish(solved)
}

/// Tells the user what ended the run, and gives the exit code for it.
fn report(error: &Error) -> ExitCode {
    match error.downcast_ref::<clap::Error>() {
        Some(complaint) if complaint.use_stderr() => {
            tell(&complaint.to_string());
            ExitCode::from(BAD_OPTION)
        }
        // clap gives the text of `--help` or `--version` as an error too.
        Some(help) => match help.print().context(CANNOT_WRITE) {
            Ok(()) => ExitCode::SUCCESS,
            Err(error) => report(&error),
        },
        None if is_closed_pipe(error) => ExitCode::SUCCESS,
        None => {
            tell(&format!("error: {error:#}"));
            ExitCode::FAILURE
        }
    }
}
