//! The options that every day takes.

use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Error, Result, bail};
use clap::error::ErrorKind;
use clap::{Args, FromArgMatches, Parser, value_parser};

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

/// Reads the process's arguments into the day's own options and the shared ones.
pub(super) fn parse<O: Parser>(parts: u8) -> Result<(O, Shared)> {
    let mut command = Shared::augment_args(O::command())
        .mut_arg("part", |part| part.value_parser(value_parser!(u8).range(1..=i64::from(parts))));
    let matches = command.try_get_matches_from_mut(std::env::args_os())?;
    let shared = Shared::from_arg_matches(&matches)?;
    if shared.input.is_none() && io::stdin().is_terminal() {
        let advice = "name an input file, or give `-` to type the input here";
        bail!(command.error(ErrorKind::MissingRequiredArgument, advice));
    }
    Ok((O::from_arg_matches(&matches)?, shared))
}

/// Blames the options, so that the program exits with status 2.
pub fn bad_option(reason: impl Display) -> Error {
    clap::Error::raw(ErrorKind::ValueValidation, reason).into()
}
