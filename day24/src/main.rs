//! The command line for day 24.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use common::cli::{self, Runner};
use day24::{DAYS, Floor, MAX_DAYS};

#[derive(Parser)]
#[command(about, version, after_help = "Example:\n  day24 --days 10 --picture floor.svg input.txt")]
struct Options {
    /// The number of days in part 2, and before the tiles and the picture
    #[arg(long, value_name = "N", default_value_t = DAYS, value_parser = cli::number(0..=MAX_DAYS))]
    days: u32,

    /// Print each black tile after the last day, before the answers
    #[arg(long)]
    tiles: bool,

    /// Draw the floor after the last day, in a file whose name ends in .svg
    #[arg(long, value_name = "FILE")]
    picture: Option<PathBuf>,
}

fn solve(Options { days, tiles, picture }: Options, runner: &mut Runner) -> Result<()> {
    if let Some(path) = &picture {
        day24::check_picture_name(path)
            .map_err(|why| cli::bad_option(format!("--picture: {why}")))?;
    }
    if tiles {
        runner.hold_answers();
    }
    let text = runner.read()?;
    let walks = runner.parse(|| day24::parse(&text))?;
    // Part 2, the tiles and the picture share one floor. Whichever comes first passes the days.
    let mut floor = Floor::new(&walks);
    let mut print = || {
        runner.part(1, |observer| day24::part1_with(&walks, observer))?;
        runner.part(2, |observer| {
            floor = Floor::after(&walks, days, observer)?;
            Ok(floor.black_count())
        })?;
        if tiles {
            runner.step("tiles", |observer| {
                floor.run_to(days, observer)?;
                day24::list_tiles(&floor, observer)
            })?;
        }
        Ok(())
    };
    let printed = print();

    // The picture is wanted even if nobody is reading the output.
    let Some(path) = picture else { return printed };
    let saved = runner.step("picture", |observer| {
        floor.run_to(days, observer)?;
        day24::save_picture(&floor, &path)
    });
    saved.and(printed)
}

fn main() -> ExitCode {
    cli::run(2, solve)
}
