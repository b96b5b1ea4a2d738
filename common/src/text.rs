//! Putting lists and users' text into messages.

use std::fmt::{self, Display};

/// Displays `items` with `separator` between them, without building a string.
pub fn joined<I>(items: I, separator: &str) -> impl Display
where
    I: IntoIterator<Item: Display> + Clone,
{
    Joined(items, separator)
}

struct Joined<'a, I>(I, &'a str);

impl<I: IntoIterator<Item: Display> + Clone> Display for Joined<'_, I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for item in self.0.clone() {
            write!(f, "{separator}{item}")?;
            separator = self.1;
        }
        Ok(())
    }
}

/// Spells out the characters that a terminal would hide or obey, such as `\u{1b}`.
pub(crate) fn printable(text: &str) -> String {
    const HARMLESS: [char; 4] = ['\t', '\\', '"', '\''];
    let mut shown = String::new();
    for piece in text.split_inclusive(HARMLESS) {
        let (suspect, harmless) = piece.split_at(piece.trim_end_matches(HARMLESS).len());
        shown.extend(suspect.escape_debug().chain(harmless.chars()));
    }
    shown
}
