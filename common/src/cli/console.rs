//! Standard output, and the progress bar that may share a terminal with it.

use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::time::{Duration, Instant};
use std::{error, fmt};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::Observer;

/// How long the screen stands still before a progress bar appears.
const PATIENCE: Duration = Duration::from_secs(1);

pub(super) struct Console {
    stdout: BufWriter<StdoutLock<'static>>,
    stdout_is_terminal: bool,
    explain: bool,
    still_since: Instant,
    bar: Option<ProgressBar>,
}

impl Console {
    pub fn new(explain: bool) -> Self {
        Self {
            stdout: BufWriter::new(io::stdout().lock()),
            stdout_is_terminal: io::stdout().is_terminal(),
            explain,
            still_since: Instant::now(),
            bar: None,
        }
    }

    pub fn print(&mut self, line: impl fmt::Display) -> Result<()> {
        if self.stdout_is_terminal {
            self.clear_bar();
        }
        Ok(writeln!(self.stdout, "{line}").map_err(StdoutError)?)
    }

    pub fn flush(&mut self) -> Result<()> {
        Ok(self.stdout.flush().map_err(StdoutError)?)
    }

    pub fn clear_bar(&mut self) {
        self.bar = None;
        self.still_since = Instant::now();
    }
}

impl Observer for Console {
    fn wants_working(&self) -> bool {
        self.explain
    }

    fn fact(&mut self, fact: fmt::Arguments<'_>) -> Result<()> {
        self.print(fact)
    }

    fn progress(&mut self, done: u64, total: u64, unit: &'static str) -> Result<()> {
        self.flush()?;
        if let Some(bar) = &self.bar {
            bar.set_position(done);
        } else if self.still_since.elapsed() >= PATIENCE {
            // indicatif draws on stderr, and only if that is a terminal.
            let style =
                ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} {msg}")?;
            let bar = ProgressBar::new(total).with_style(style).with_message(unit);
            self.bar = Some(bar.with_position(done).with_finish(ProgressFinish::AndClear));
        }
        Ok(())
    }
}

/// A failed write to standard output. Unlike a part without an answer, it ends the run.
#[derive(Debug)]
pub(super) struct StdoutError(pub io::Error);

impl StdoutError {
    pub fn is_closed_pipe(&self) -> bool {
        self.0.kind() == io::ErrorKind::BrokenPipe
    }
}

impl fmt::Display for StdoutError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cannot write to standard output: {}", self.0)
    }
}

impl error::Error for StdoutError {}
