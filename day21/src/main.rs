//! The command line for day 21.

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use common::cli::{self, Runner};

#[derive(Parser)]
#[command(about, version, after_help = "Example:\n  day21 --explain input.txt")]
struct Options {}

fn solve(_: Options, runner: &mut Runner) -> Result<()> {
    let text = runner.read()?;
    let menu = runner.parse(|| day21::parse(&text))?;
    runner.part(1, |observer| day21::part1_with(&menu, observer))?;
    runner.part(2, |observer| day21::part2_with(&menu, observer))
}

fn main() -> ExitCode {
    cli::run(2, solve)
}
