//! The command line for day 24.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, value_parser};
use common::Observer;
use common::cli::{self, Runner};
use day24::{DAYS, Floor, MAX_DAYS};

#[derive(Parser)]
#[command(about, version, after_help = "Example:\n  day24 --days 10 --picture floor.svg input.txt")]
struct Options {
    /// The number of days in part 2 and in the picture
    #[arg(long, value_name = "N", default_value_t = DAYS)]
    #[arg(value_parser = value_parser!(u32).range(..=i64::from(MAX_DAYS)))]
    days: u32,

    /// Draw the floor after the last day, as SVG
    #[arg(long, value_name = "FILE")]
    picture: Option<PathBuf>,
}

fn solve(Options { days, picture }: Options, runner: &mut Runner) -> Result<()> {
    let text = runner.read()?;
    let walks = runner.parse(|| day24::parse(&text))?;
    let last_day = |observer: &mut dyn Observer| Floor::after(&walks, days, observer);
    let mut floor = None;
    runner.part(1, |observer| day24::part1_with(&walks, observer))?;
    runner.part(2, |observer| Ok(floor.insert(last_day(observer)?).black_count()))?;
    let Some(path) = picture else { return Ok(()) };
    runner.step("picture", |observer| {
        day24::save_picture(&floor.map_or_else(|| last_day(observer), Ok)?, &path)
    })
}

fn main() -> ExitCode {
    cli::run(2, solve)
}
