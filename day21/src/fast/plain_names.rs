//! A run of short, plain names, as one token of the grammar.
//!
//! `scan.rs` does the reading. This file makes sure that it reads just what the grammar would.

use std::sync::OnceLock;

use common::parse::Parsed;
use nom::Parser;
use nom::multi::count;
use nom::sequence::{preceded, terminated};

use super::lexicon::Name;
use super::scan::{Separators, scan};
use crate::name::{PLAIN, is_in_name};

/// The most bytes in one run. The grammar checks its limit on a list between runs, so this lets it
/// refuse a huge list without reading it all.
const LONGEST_RUN: usize = 1 << 16;

/// A byte that UTF-8 never uses. As a separator, it matches nothing.
const NO_SEPARATOR: u8 = 0xff;

/// One of the grammar's parsers, which gives the text that it has read.
pub trait Token<'a>: Fn(&'a str) -> Parsed<'a, &'a str> + Copy {}

impl<'a, F: Fn(&'a str) -> Parsed<'a, &'a str> + Copy> Token<'a> for F {}

/// Reads `gap`, and then `spelling` and `gap` in turn for as long as the names are short and plain.
#[inline(always)]
pub fn plain_names<'a>(
    text: &'a str,
    gap: impl Token<'a>,
    spelling: impl Token<'a>,
    names: &mut Vec<Name>,
) -> Parsed<'a, &'a str> {
    let first_new = names.len();
    let run = read_run(text, separators(gap), names);
    let (rest, last_gap) = gap(&text[run.len()..])?;
    debug_assert!(
        grammar_agrees(text, gap, spelling, &names[first_new..], rest),
        "the grammar must take each word of `{run}` for a name, unless you make `PLAIN` empty"
    );
    Ok((rest, last_gap))
}

/// Adds the whole, plain names that `text` starts with to `names`, and gives their text.
#[inline(always)]
fn read_run<'a>(text: &'a str, separators: Separators, names: &mut Vec<Name>) -> &'a str {
    let within_reach = &text.as_bytes()[..text.len().min(LONGEST_RUN)];
    let length = scan(within_reach, separators, names);
    let (run, rest) = text.split_at(length);

    // The scan may stop inside a name, as at the `è` of `crème`. That one is left to the grammar.
    let is_plain = |c| PLAIN.contains(&(c as u8));
    if run.ends_with(is_plain) && rest.starts_with(is_in_name) {
        names.pop();
        return run.trim_end_matches(is_plain);
    }
    run
}

/// The space and the comma, if the grammar's `gap` takes them. It is asked only once.
#[inline(always)]
fn separators<'a>(gap: impl Token<'a>) -> Separators {
    static SEPARATORS: OnceLock<Separators> = OnceLock::new();
    // The scan skips any number of them in a row, so a gap must take more than one.
    let if_taken = |doubled: &'a str| match gap(doubled) {
        Ok(("", _)) => doubled.as_bytes()[0],
        _ => NO_SEPARATOR,
    };
    *SEPARATORS.get_or_init(|| [if_taken("  "), if_taken(",,")])
}

/// Whether the grammar, reading `text` a name at a time, gets the same `names` and `rest`.
fn grammar_agrees<'a>(
    text: &'a str,
    gap: impl Token<'a>,
    spelling: impl Token<'a>,
    names: &[Name],
    rest: &str,
) -> bool {
    let name = terminated(spelling.map_opt(Name::if_plain), gap);
    let read_again = preceded(gap, count(name, names.len())).parse(text);
    read_again.is_ok_and(|(its_rest, its_names)| its_names == names && its_rest.len() == rest.len())
}
