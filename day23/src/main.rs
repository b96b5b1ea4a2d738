//! The command line for day 23.

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use common::cli::{self, Runner};
use day23::{MAX_CUPS, MIN_CUPS, PART1_MOVES, PART2_CUPS, PART2_MOVES};

#[derive(Parser)]
#[command(about, version, after_help = "Example:\n  day23 --moves 10 --part 1 input.txt")]
struct Options {
    /// The number of moves in each part [default: 100, then 10000000]
    #[arg(long, value_name = "N", value_parser = cli::number(0..=u64::MAX))]
    moves: Option<u64>,

    /// The number of cups in part 2
    #[arg(long, value_name = "N", default_value_t = PART2_CUPS)]
    #[arg(value_parser = cli::number(MIN_CUPS..=MAX_CUPS))]
    cups: u32,

    /// Print every move from this one to the last, before the answers
    #[arg(long, value_name = "N", value_parser = cli::number(1..=u64::MAX))]
    from: Option<u64>,
}

fn solve(Options { moves, cups, from }: Options, runner: &mut Runner) -> Result<()> {
    let text = runner.read()?;
    let labels = runner.parse(|| day23::parse(&text))?;
    if from.is_some() {
        runner.hold_answers();
    }
    runner.part(1, |observer| {
        day23::part1_listed(&labels, moves.unwrap_or(PART1_MOVES), from, observer)
    })?;
    runner.part(2, |observer| {
        day23::part2_listed(&labels, cups, moves.unwrap_or(PART2_MOVES), from, observer)
    })
}

fn main() -> ExitCode {
    cli::run(2, solve)
}
