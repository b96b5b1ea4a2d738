//! Standard output, standard error, and the progress bar that may share a terminal with them.

use std::fmt;
use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::time::{Duration, Instant};

use anyhow::{Context, Error, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::observer::Observer;
use crate::text::printable;

pub(super) const CANNOT_WRITE: &str = "cannot write to standard output";

/// How long the screen stands still before a progress bar appears.
const PATIENCE: Duration = Duration::from_secs(1);

pub(super) struct Console {
    /// `None` once a write has failed, so that work which needs no output can still be done.
    stdout: Option<BufWriter<StdoutLock<'static>>>,
    stdout_is_terminal: bool,
    explain: bool,
    still_since: Instant,
    bar: Option<ProgressBar>,
}

impl Console {
    pub fn new(explain: bool) -> Self {
        Self {
            stdout: Some(BufWriter::with_capacity(1 << 16, io::stdout().lock())),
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
        self.write(|stdout| writeln!(stdout, "{line}"))
    }

    pub fn flush(&mut self) -> Result<()> {
        self.write(|stdout| stdout.flush())
    }

    fn write(&mut self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        let written = self.stdout.as_mut().map_or(Ok(()), |stdout| write(stdout));
        written.inspect_err(|_| self.stdout = None).context(CANNOT_WRITE)
    }

    pub fn clear_bar(&mut self) {
        self.bar = None;
        self.still_since = Instant::now();
    }
}

impl Observer for Console {
    fn wants_working(&self) -> bool {
        self.explain && self.stdout.is_some()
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

/// Every message goes through here, so no path, option or input reaches the terminal raw.
pub(super) fn tell(message: &str) {
    for line in message.lines() {
        // If stderr is gone, there is nowhere left to say so.
        let _ = writeln!(io::stderr(), "{}", printable(line));
    }
}

/// How a write to standard output failed, if that is what the error is.
pub(super) fn failed_write(error: &Error) -> Option<io::ErrorKind> {
    error.downcast_ref::<&str>().filter(|&&context| context == CANNOT_WRITE)?;
    error.downcast_ref().map(io::Error::kind)
}
