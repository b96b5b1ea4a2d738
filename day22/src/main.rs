//! The command line for day 22.

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use common::cli::{self, Runner};

#[derive(Parser)]
#[command(about, version, after_help = "Example:\n  day22 --part 2 --explain input.txt")]
struct Options {
    /// The steps of work that each part may take
    #[arg(long, value_name = "N", default_value_t = day22::BUDGET)]
    budget: u64,
}

fn solve(Options { budget }: Options, runner: &mut Runner) -> Result<()> {
    let text = runner.read()?;
    let deal = runner.parse(|| day22::parse(&text))?;
    runner.part(1, |observer| day22::part1_with(&deal, budget, observer))?;
    runner.part(2, |observer| day22::part2_with(&deal, budget, observer))
}

fn main() -> ExitCode {
    cli::run(2, solve)
}
