//! Standard output, standard error, and the progress bar that may share a terminal with them.

use std::fmt;
use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::time::{Duration, Instant};

use anyhow::{Context, Error, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::observer::Observer;
use crate::text::printable;

/// The context of every failed write, by which [`failed_write`] knows one.
pub(super) const CANNOT_WRITE: &str = "cannot write to standard output";

/// As much as a pipe usually holds, so that a long listing takes few writes.
const BUFFER_BYTES: usize = 1 << 16;

/// How long the screen stands still before a progress bar appears.
const PATIENCE: Duration = Duration::from_secs(1);

/// The program's observer, which prints the working and shows the progress.
pub(super) struct Console {
    /// `None` once a write has failed, so that work which needs no output can still be done.
    stdout: Option<BufWriter<StdoutLock<'static>>>,
    stdout_is_terminal: bool,
    explain: bool,
    /// When the screen last changed.
    still_since: Instant,
    bar: Option<ProgressBar>,
}

impl Console {
    pub fn new(explain: bool) -> Self {
        Self {
            stdout: Some(BufWriter::with_capacity(BUFFER_BYTES, io::stdout().lock())),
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

    /// Reports the first write that fails, and skips all later ones.
    fn write(&mut self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        let Some(stdout) = &mut self.stdout else { return Ok(()) };
        let written = write(stdout);
        if written.is_err() {
            self.stdout = None;
        }
        written.context(CANNOT_WRITE)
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
            self.bar = Some(new_bar(done, total, unit)?);
        }
        Ok(())
    }
}

/// A bar that clears itself when dropped. It draws on standard error, and only at a terminal.
fn new_bar(done: u64, total: u64, unit: &'static str) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} {msg}")?;
    let bar = ProgressBar::new(total).with_style(style).with_message(unit);
    Ok(bar.with_position(done).with_finish(ProgressFinish::AndClear))
}

/// Prints a message on standard error.
///
/// Every message goes through here, so no path, option or input reaches the terminal raw.
pub(super) fn tell(message: &str) {
    for line in message.lines() {
        // If stderr is gone, there is nowhere left to say so.
        let _ = writeln!(io::stderr(), "{}", printable(line));
    }
}

/// How a write to standard output failed, if that is what the error is.
pub(super) fn failed_write(error: &Error) -> Option<io::ErrorKind> {
    if error.downcast_ref() != Some(&CANNOT_WRITE) {
        return None;
    }
    error.downcast_ref().map(io::Error::kind)
}

/// Whether the error is only that nobody reads the output any more, as happens under `head`.
pub(super) fn is_closed_pipe(error: &Error) -> bool {
    failed_write(error) == Some(io::ErrorKind::BrokenPipe)
}
