//! The command line for day 24.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use common::cli::{self, Runner};
use day24::{DAYS, Floor, MAX_DAYS, Observer, Walks};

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
    let text = runner.read()?;
    let walks = runner.parse(|| day24::parse(&text))?;
    let mut last_day = LastDay { walks: &walks, days, floor: None };
    let printed = print(&mut last_day, tiles, runner);

    // The picture is wanted even if nobody is reading the output.
    let Some(path) = picture else { return printed };
    let saved =
        runner.step("picture", |observer| day24::save_picture(last_day.floor(observer)?, &path));
    saved.and(printed)
}

fn print(last_day: &mut LastDay, tiles: bool, runner: &mut Runner) -> Result<()> {
    if tiles {
        runner.hold_answers();
    }
    runner.part(1, |observer| day24::part1_with(last_day.walks, observer))?;
    runner.part(2, |observer| Ok(last_day.floor(observer)?.black_count()))?;
    if tiles {
        runner.step("tiles", |observer| day24::list_tiles(last_day.floor(observer)?, observer))?;
    }
    Ok(())
}

/// The floor after the last day, which part 2, the tiles and the picture share.
struct LastDay<'a> {
    walks: &'a Walks,
    days: u32,
    floor: Option<Floor>,
}

impl LastDay<'_> {
    fn floor(&mut self, observer: &mut dyn Observer) -> Result<&Floor> {
        let floor = self.floor.take();
        let floor = floor.map_or_else(|| Floor::after(self.walks, self.days, observer), Ok)?;
        Ok(self.floor.insert(floor))
    }
}

fn main() -> ExitCode {
    cli::run(2, solve)
}
