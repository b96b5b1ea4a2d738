//! Finding the input inside a note or a chat message.

use super::space::is_blank;

const FENCES: [&str; 2] = ["```", "~~~"];
const FENCE_MARKS: [char; 2] = ['`', '~'];

/// `text` without the white space and fences around it, or the title lines above it.
///
/// `is_input` tells whether a word that follows the opening fence is a part of the input.
pub fn content<'a>(text: &'a str, mut is_input: impl FnMut(&'a str) -> bool) -> &'a str {
    let mut text = text.trim_matches(is_blank);
    if FENCES.iter().any(|fence| text.ends_with(fence)) {
        text = text.trim_end_matches(FENCE_MARKS).trim_end_matches(is_blank);
    }
    loop {
        if text.starts_with('#') || text.starts_with("---") {
            text = split_line(text).1;
        } else if FENCES.iter().any(|fence| text.starts_with(fence)) {
            // In a chat message, the input may start on the fence's own line.
            text = text.trim_start_matches(FENCE_MARKS);
            let (line, rest) = split_line(text);
            let word = line.trim_matches(is_blank);
            if is_one_word(word) && !is_input(word) {
                text = rest;
            }
        } else {
            return text;
        }
        text = text.trim_start_matches(is_blank);
    }
}

/// The first line, and all that follows it.
fn split_line(text: &str) -> (&str, &str) {
    text.split_at(text.find(['\n', '\r']).unwrap_or(text.len()))
}

/// Whether `line` could name a language, as `text` and `c++` do.
fn is_one_word(line: &str) -> bool {
    line.starts_with(char::is_alphabetic)
        && line.chars().all(|c| c.is_alphanumeric() || "+-#_.".contains(c))
}
