//! The options that every day takes.

use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;

use anyhow::{Error, Result, bail};
use clap::builder::ValueParser;
use clap::error::ErrorKind;
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};

#[derive(Args)]
pub(super) struct Shared {
    /// The puzzle input; with `-` or nothing, standard input
    pub input: Option<PathBuf>,

    /// Solve only this part, and print its bare answer
    #[arg(long, value_name = "N")]
    pub part: Option<u8>,

    /// Print the working before the answers
    #[arg(long)]
    pub explain: bool,

    /// Print the time of parsing and of each part to standard error
    #[arg(long)]
    pub time: bool,
}

/// Reads the process's arguments, given a command that has the day's own options.
///
/// It gives all that matched, for the day to take its own from, and the shared options.
pub(super) fn parse(command: Command, parts: u8) -> Result<(ArgMatches, Shared)> {
    let mut command = Shared::augment_args(command)
        .mut_arg("part", |part| part.value_parser(part_number(parts)))
        .mut_args(allow_negative_value);
    let matches = command.try_get_matches_from_mut(std::env::args_os())?;
    let shared = Shared::from_arg_matches(&matches)?;
    if shared.input.is_none() && io::stdin().is_terminal() {
        let advice = "name an input file, or give `-` to type the input here";
        bail!(command.error(ErrorKind::MissingRequiredArgument, advice));
    }
    Ok((matches, shared))
}

/// A `value_parser` for one of a day's `parts`.
fn part_number(parts: u8) -> ValueParser {
    ValueParser::new(move |text: &str| match text.parse::<u8>() {
        Ok(part) if (1..=parts).contains(&part) => Ok(part),
        _ => Err(format!("this day has no part {text}")),
    })
}

/// Without this, clap would take the -5 of `--moves -5` for an unknown option, and not a bad value.
fn allow_negative_value(arg: Arg) -> Arg {
    let has_value = !arg.is_positional() && arg.get_action().takes_values();
    arg.allow_hyphen_values(has_value)
}

/// A `value_parser` for a whole number within `range`, whose refusal names that range.
pub fn number<T>(range: RangeInclusive<T>) -> ValueParser
where
    T: FromStr + PartialOrd + Display + Clone + Send + Sync + 'static,
{
    ValueParser::new(move |text: &str| match text.parse() {
        Ok(number) if range.contains(&number) => Ok::<T, _>(number),
        _ => Err(format!("expected a whole number from {} to {}", range.start(), range.end())),
    })
}

/// Blames the options, so that the program exits with status 2.
pub fn bad_option(reason: impl Display) -> Error {
    clap::Error::raw(ErrorKind::ValueValidation, reason).into()
}
