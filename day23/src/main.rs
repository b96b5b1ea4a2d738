//! The command line for day 23.

use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, value_parser};
use common::cli::{self, Runner};
use day23::{MAX_CUPS, MIN_CUPS, PART1_MOVES, PART2_CUPS, PART2_MOVES};

#[derive(Parser)]
#[command(about, version, after_help = "Example:\n  day23 --moves 10 --part 1 input.txt")]
struct Options {
    /// The number of moves in each part [default: 100, then 10000000]
    #[arg(long, value_name = "N")]
    moves: Option<u64>,

    /// The number of cups in part 2
    #[arg(long, value_name = "N", default_value_t = PART2_CUPS)]
    #[arg(value_parser = value_parser!(u32).range(i64::from(MIN_CUPS)..=i64::from(MAX_CUPS)))]
    cups: u32,
}

fn solve(Options { moves, cups }: Options, runner: &mut Runner) -> Result<()> {
    let text = runner.read()?;
    let labels = runner.parse(|| day23::parse(&text))?;
    runner
        .part(1, |observer| day23::part1_with(&labels, moves.unwrap_or(PART1_MOVES), observer))?;
    runner.part(2, |observer| {
        day23::part2_with(&labels, cups, moves.unwrap_or(PART2_MOVES), observer)
    })
}

fn main() -> ExitCode {
    cli::run(2, solve)
}
