//! The steps of one run: read, parse, and solve each part.

use std::fmt::Display;
use std::io;
use std::path::Path;
use std::process::ExitCode;
use std::time::Instant;

use anyhow::{Context, Result};

use super::console::{Console, StdoutError};
use super::options::Shared;
use super::tell;
use crate::text::printable;
use crate::{InputError, Observer, input};

/// Carries out a day's steps as the shared options ask.
pub struct Runner {
    options: Shared,
    console: Console,
    /// Answer lines that wait for the working to end.
    held_answers: Vec<String>,
    exit_code: ExitCode,
}

impl Runner {
    pub(super) fn new(options: Shared) -> Self {
        let console = Console::new(options.explain);
        Self { options, console, held_answers: Vec::new(), exit_code: ExitCode::SUCCESS }
    }

    /// Reads the file that the command line names, or standard input.
    pub fn read(&self) -> Result<String> {
        let text = self.path().map_or_else(|| input::read(io::stdin()), input::load);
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
        let line = match self.step(&format!("part {part}"), solve) {
            Ok(answer) if self.options.part.is_some() => answer.to_string(),
            Ok(answer) => format!("Part {part}: {answer}"),
            Err(error) if error.is::<StdoutError>() => return Err(error),
            Err(error) => {
                self.complain(&format!("error: part {part}: {error:#}"));
                return Ok(());
            }
        };
        if self.options.explain {
            self.held_answers.push(line);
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

    pub(super) fn finish(mut self, outcome: Result<()>) -> Result<ExitCode> {
        for line in &self.held_answers {
            self.console.print(line)?;
        }
        self.console.flush()?;
        if let Err(error) = outcome {
            let fault: InputError = error.downcast()?;
            self.complain(&fault.render(&self.input_name()));
        }
        Ok(self.exit_code)
    }

    fn complain(&mut self, message: &str) {
        tell(message);
        self.exit_code = ExitCode::FAILURE;
    }

    fn path(&self) -> Option<&Path> {
        self.options.input.as_deref().filter(|path| path.as_os_str() != "-")
    }

    fn input_name(&self) -> String {
        self.path().map_or("<stdin>".into(), |path| printable(&path.to_string_lossy()))
    }
}
