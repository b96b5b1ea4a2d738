//! The error that points at a place in the input.

use std::{error, fmt};

use crate::text::printable;

const LINE_BREAKS: [char; 2] = ['\n', '\r'];

/// How many characters of the line are quoted on each side of the fault.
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
    quote_before: String,
    quote_after: String,
}

impl InputError {
    pub(crate) fn new(text: &str, offset: usize, message: String) -> Self {
        let (before, after) = text.split_at(offset);
        let line = 1 + before.matches(LINE_BREAKS).count() - before.matches("\r\n").count();
        let before = before.rsplit(LINE_BREAKS).next().unwrap_or_default();
        let quote_before = match before.char_indices().nth_back(CONTEXT) {
            Some((cut, _)) => format!("...{}", printable(&before[cut..])),
            None => printable(before),
        };
        let mut after = after.chars().take_while(|c| !LINE_BREAKS.contains(c));
        let shown = printable(&String::from_iter(after.by_ref().take(CONTEXT)));
        let quote_after = if after.next().is_some() { shown + "..." } else { shown };
        Self { line, column: 1 + before.chars().count(), message, quote_before, quote_after }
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
