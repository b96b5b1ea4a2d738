//! The command line for day 22.

use std::process::ExitCode;

use anyhow::{Error, Result, anyhow};
use clap::Parser;
use common::cli::{self, Runner};
use day22::{BUDGET, OverBudget};

#[derive(Parser)]
#[command(about, version, after_help = "Example:\n  day22 --part 2 --explain input.txt")]
struct Options {
    /// The steps of work that each part may take
    #[arg(long, value_name = "N", default_value_t = BUDGET)]
    #[arg(value_parser = cli::number(0..=u64::MAX))]
    budget: u64,
}

fn solve(Options { budget }: Options, runner: &mut Runner) -> Result<()> {
    let text = runner.read()?;
    let deal = runner.parse(|| day22::parse(&text))?;
    runner.part(1, |observer| day22::part1_with(&deal, budget, observer).map_err(advise))?;
    runner.part(2, |observer| day22::part2_with(&deal, budget, observer).map_err(advise))
}

/// Adds the option that mends an exhausted budget, which the library does not know of.
fn advise(error: Error) -> Error {
    if error.is::<OverBudget>() { anyhow!("{error}: raise it with --budget") } else { error }
}

fn main() -> ExitCode {
    cli::run(2, solve)
}
