//! The steps of one run: read, parse, and solve each part.

use std::fmt::Display;
use std::io;
use std::path::Path;
use std::process::ExitCode;
use std::time::Instant;

use anyhow::{Context, Result};

use super::console::{Console, failed_write, is_closed_pipe, tell};
use super::options::Shared;
use crate::text::printable;
use crate::{InputError, Observer, input};

/// Carries out a day's steps as the shared options ask.
pub struct Runner {
    options: Shared,
    console: Console,
    /// The answer lines, if they must wait for other output to end.
    held_answers: Option<Vec<String>>,
    exit_code: ExitCode,
}

impl Runner {
    pub(super) fn new(options: Shared) -> Self {
        let console = Console::new(options.explain);
        let held_answers = options.explain.then(Vec::new);
        Self { options, console, held_answers, exit_code: ExitCode::SUCCESS }
    }

    /// Keeps the answers until the end of the run, so that they follow all other output.
    pub fn hold_answers(&mut self) {
        self.held_answers.get_or_insert_default();
    }

    /// Reads the file that the command line names, or standard input.
    pub fn read(&self) -> Result<String> {
        let text = match self.path() {
            Some(path) => input::load(path),
            None => input::read(io::stdin()),
        };
        text.with_context(|| self.input_name())
    }

    /// Runs the day's parser.
    pub fn parse<T>(&mut self, parse: impl FnOnce() -> Result<T>) -> Result<T> {
        self.step("parse", |_| parse()).with_context(|| self.input_name())
    }

    /// Solves a part, unless `--part` names another. If it has no answer, the run goes on.
    pub fn part<T: Display>(
        &mut self,
        part: u8,
        solve: impl FnOnce(&mut dyn Observer) -> Result<T>,
    ) -> Result<()> {
        if self.options.part.is_some_and(|only| only != part) {
            return Ok(());
        }
        let answer = self.step(&format!("part {part}"), solve);
        self.report(part, answer.map(|answer| answer.to_string()))
    }

    /// Prints or holds a part's answer, or says why it has none.
    fn report(&mut self, part: u8, answer: Result<String>) -> Result<()> {
        let line = match answer {
            Ok(answer) if self.options.part.is_some() => answer,
            Ok(answer) => format!("Part {part}: {answer}"),
            // Unlike a part with no answer, a failed write ends the run.
            Err(error) if failed_write(&error).is_some() => return Err(error),
            Err(error) => {
                self.complain(&format!("error: part {part}: {error:#}"));
                return Ok(());
            }
        };
        if let Some(held) = &mut self.held_answers {
            held.push(line);
            return Ok(());
        }
        self.console.print(line)?;
        self.console.flush()
    }

    /// Does any other work, with a progress bar, and with a line called `name` for `--time`.
    pub fn step<T>(
        &mut self,
        name: &str,
        work: impl FnOnce(&mut dyn Observer) -> Result<T>,
    ) -> Result<T> {
        let start = Instant::now();
        let result = work(&mut self.console);
        let elapsed = start.elapsed();
        self.console.clear_bar();
        self.console.flush()?;
        if self.options.time {
            tell(&format!("{name}: {elapsed:.1?}"));
        }
        result
    }

    /// Ends the run, given how the day's own function ended.
    pub(super) fn finish(mut self, outcome: Result<()>) -> Result<ExitCode> {
        let printed = self.print_held_answers();
        // The day's own error comes first, so that a closed pipe cannot hide it.
        if let Err(error) = outcome.and(printed) {
            if let Some(fault) = error.downcast_ref::<InputError>() {
                self.complain(&fault.render(&self.input_name()));
            } else if !is_closed_pipe(&error) {
                return Err(error);
            }
        }
        Ok(self.exit_code)
    }

    fn print_held_answers(&mut self) -> Result<()> {
        for line in self.held_answers.take().unwrap_or_default() {
            self.console.print(line)?;
        }
        self.console.flush()
    }

    /// Prints an error, and makes the run a failure, though it goes on.
    fn complain(&mut self, message: &str) {
        tell(message);
        self.exit_code = ExitCode::FAILURE;
    }

    /// The input's path, or `None` for standard input.
    fn path(&self) -> Option<&Path> {
        self.options.input.as_deref().filter(|path| path.as_os_str() != "-")
    }

    /// What messages call the input.
    fn input_name(&self) -> String {
        match self.path() {
            Some(path) => printable(&path.to_string_lossy()),
            None => "<stdin>".into(),
        }
    }
}
