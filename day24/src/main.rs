//! The command line for day 24.

mod checksum;
mod save;

use std::path::{Path, PathBuf};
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

/// The floor after the last day, which part 2, the tiles and the picture share.
struct LastDay<'a> {
    walks: &'a Walks,
    days: u32,
    floor: Option<Floor>,
}

impl LastDay<'_> {
    /// The floor. Only the first call passes the days, so only its observer hears of them.
    fn floor(&mut self, observer: &mut dyn Observer) -> Result<&Floor> {
        let floor = match self.floor.take() {
            Some(floor) => floor,
            None => Floor::after(self.walks, self.days, observer)?,
        };
        Ok(self.floor.insert(floor))
    }
}

fn solve(Options { days, tiles, picture }: Options, runner: &mut Runner) -> Result<()> {
    if let Some(path) = &picture {
        check_picture_name(path)?;
    }
    let text = runner.read()?;
    let walks = runner.parse(|| day24::parse(&text))?;
    let mut last_day = LastDay { walks: &walks, days, floor: None };
    let printed = print(&mut last_day, tiles, runner);

    // The picture is wanted even if the printing failed, as when nobody is reading the output.
    if let Some(path) = &picture {
        runner.step("picture", |observer| save::picture(last_day.floor(observer)?, path))?;
    }
    printed
}

fn check_picture_name(path: &Path) -> Result<()> {
    let name = path.to_string_lossy().to_ascii_lowercase();
    if !name.ends_with(".svg") {
        return Err(cli::bad_option("--picture: the picture is SVG, so its name must end in .svg"));
    }
    Ok(())
}

/// Prints the answers, and before them the black `tiles` if those are wanted.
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

fn main() -> ExitCode {
    cli::run(2, solve)
}
