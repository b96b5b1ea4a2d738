//! Finding the input inside a note or a chat message.

use super::space::is_blank;
use crate::text::is_line_break;

const FENCES: [&str; 2] = ["```", "~~~"];
pub const FENCE_MARKS: [char; 2] = ['`', '~'];

/// What may name a fence's language. Anything else on its line is input, as in a chat message.
const LABELS: [&str; 10] =
    ["text", "txt", "plain", "plaintext", "plain text", "console", "shell", "sh", "bash", "rust"];

/// `text` without the white space and fences around it, or the title lines above it.
pub fn content(text: &str) -> &str {
    let mut text = text.trim_matches(is_blank);
    if FENCES.iter().any(|fence| text.ends_with(fence)) {
        text = text.trim_end_matches(FENCE_MARKS).trim_end_matches(is_blank);
    }
    loop {
        if text.starts_with('#') || text.starts_with("---") {
            text = text.trim_start_matches(|c| !is_line_break(c));
        } else if FENCES.iter().any(|fence| text.starts_with(fence)) {
            text = text.trim_start_matches(FENCE_MARKS);
            // Stopping at the next fence keeps a line full of them from being read many times.
            let rest = text.trim_start_matches(|c| !is_line_break(c) && !FENCE_MARKS.contains(&c));
            let label = text[..text.len() - rest.len()].trim_matches(is_blank);
            if LABELS.iter().any(|known| known.eq_ignore_ascii_case(label)) {
                text = rest;
            }
        } else {
            return text;
        }
        text = text.trim_start_matches(is_blank);
    }
}

/// Whether the last line of `text` has a fence on it.
pub fn ends_on_fence_line(text: &str) -> bool {
    let line = text.rsplit(is_line_break).next().unwrap_or_default();
    FENCES.iter().any(|fence| line.contains(fence))
}
