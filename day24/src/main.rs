//! The command line for day 24.

mod save;

use std::cell::OnceCell;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use common::cli::{self, Runner};
use day24::{DAYS, Floor, MAX_DAYS, Observer};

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
    let name = picture.as_ref().map(|path| path.to_string_lossy().to_ascii_lowercase());
    if name.is_some_and(|name| !name.ends_with(".svg")) {
        return Err(cli::bad_option("--picture: the picture is SVG, so its name must end in .svg"));
    }
    if tiles {
        runner.hold_answers();
    }
    let text = runner.read()?;
    let walks = runner.parse(|| day24::parse(&text))?;
    // Part 2, the tiles and the picture share one floor. Whichever comes first passes the days.
    let shared = OnceCell::new();
    let last_day = |observer: &mut dyn Observer| match shared.get() {
        Some(floor) => Ok(floor),
        None => Floor::after(&walks, days, observer).map(|floor| shared.get_or_init(|| floor)),
    };
    let mut print = || {
        runner.part(1, |observer| day24::part1_with(&walks, observer))?;
        runner.part(2, |observer| Ok(last_day(observer)?.black_count()))?;
        if tiles {
            runner.step("tiles", |observer| day24::list_tiles(last_day(observer)?, observer))?;
        }
        Ok(())
    };
    let printed = print();

    // The picture is wanted even if nobody is reading the output.
    let Some(path) = picture else { return printed };
    let saved = runner.step("picture", |observer| save::picture(last_day(observer)?, &path));
    saved.and(printed)
}

fn main() -> ExitCode {
    cli::run(2, solve)
}
