//! The error that points at a place in the input.

use std::{error, fmt};

use crate::text::printable;

const LINE_BREAKS: [char; 2] = ['\n', '\r'];

/// How many characters are quoted on each side of the fault. Both sides then fit on about one line.
const CONTEXT: usize = 36;

/// A fault at a known place in the input. Downcast a day's `anyhow::Error` to get one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError {
    /// The line, counting from 1.
    pub line: usize,
    /// The column, counting characters from 1.
    pub column: usize,
    /// What is wrong, or what was expected.
    pub message: String,
    /// The line up to the fault, fit to print.
    quote_before: String,
    /// The line from the fault on, likewise.
    quote_after: String,
}

impl InputError {
    /// The fault that is `offset` bytes into `text`.
    pub(crate) fn new(text: &str, offset: usize, message: String) -> Self {
        let (before, after) = text.split_at(offset);
        let line_before = before.rsplit(LINE_BREAKS).next().unwrap_or_default();
        Self {
            line: 1 + count_line_breaks(before),
            column: 1 + line_before.chars().count(),
            message,
            quote_before: quote_end(line_before),
            quote_after: quote_start(after),
        }
    }

    /// `path:line:column` and the message, then the line with a caret under the fault.
    #[cfg(feature = "cli")]
    pub(crate) fn render(&self, path: &str) -> String {
        use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

        let caret = self.quote_before.len();
        let quote = Snippet::source(format!("{}{}", self.quote_before, self.quote_after))
            .line_start(self.line)
            .annotation(AnnotationKind::Primary.span(caret..caret));
        let title = format!("{path}:{}:{}: {}", self.line, self.column, self.message);
        let report = Level::ERROR.primary_title(title).element(quote);
        Renderer::plain().render(&[report])
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: {}", self.line, self.column, self.message)
    }
}

impl error::Error for InputError {}

fn count_line_breaks(text: &str) -> usize {
    // CRLF has both of the characters, but is one line break.
    text.matches(LINE_BREAKS).count() - text.matches("\r\n").count()
}

/// The last few characters of `line`, after an ellipsis if it is long.
fn quote_end(line: &str) -> String {
    match line.char_indices().nth_back(CONTEXT) {
        Some((cut, _)) => format!("...{}", printable(&line[cut..])),
        None => printable(line),
    }
}

/// The first few characters of the line that `text` starts with, and an ellipsis if it has more.
fn quote_start(text: &str) -> String {
    // The line could be huge, so this never looks for its end.
    let mut line = text.chars().take_while(|c| !LINE_BREAKS.contains(c));
    let first_few = String::from_iter(line.by_ref().take(CONTEXT));
    let ellipsis = if line.next().is_some() { "..." } else { "" };
    printable(&first_few) + ellipsis
}
