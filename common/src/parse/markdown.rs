//! Finding the input inside a note or a chat message.

use nom::Offset;

use crate::text::{is_blank, is_line_break};

const FENCES: [&str; 2] = ["```", "~~~"];
const FENCE_MARKS: [char; 2] = ['`', '~'];

/// What may name a fence's language. Anything else on its line is input, as in a chat message.
const LABELS: [&str; 10] =
    ["text", "txt", "plain", "plaintext", "plain text", "console", "shell", "sh", "bash", "rust"];

/// `text` without the white space and fences around it, or the title lines above it.
pub fn content(text: &str) -> &str {
    let mut text = before_closing_fence(text.trim_matches(is_blank));
    while let Some(rest) = after_title(text).or_else(|| after_opening_fence(text)) {
        text = rest.trim_start_matches(is_blank);
    }
    text
}

fn before_closing_fence(text: &str) -> &str {
    if FENCES.iter().any(|fence| text.ends_with(fence)) {
        text.trim_end_matches(FENCE_MARKS).trim_end_matches(is_blank)
    } else {
        text
    }
}

/// If `text` starts with a title, what follows that line.
fn after_title(text: &str) -> Option<&str> {
    let is_title = text.starts_with('#') || text.starts_with("---");
    is_title.then(|| text.trim_start_matches(|c| !is_line_break(c)))
}

/// If `text` starts with a fence, what follows it and any of the usual [`LABELS`].
fn after_opening_fence(text: &str) -> Option<&str> {
    if !starts_with_fence(text) {
        return None;
    }
    let after_marks = text.trim_start_matches(FENCE_MARKS);
    // Stopping at the next fence keeps a line full of them from being read many times.
    let ends_label = |c| is_line_break(c) || FENCE_MARKS.contains(&c);
    let label_length = after_marks.find(ends_label).unwrap_or(after_marks.len());
    let (label, after_label) = after_marks.split_at(label_length);
    let label = label.trim_matches(is_blank);
    let is_usual = LABELS.iter().any(|usual| usual.eq_ignore_ascii_case(label));
    Some(if is_usual { after_label } else { after_marks })
}

/// Whether the first thing in `text` is a fence.
pub fn starts_with_fence(text: &str) -> bool {
    FENCES.iter().any(|fence| text.starts_with(fence))
}

/// Whether the first word of `content`, which is a part of `text`, could be a fence's label.
///
/// A label is on the opening fence's line. It is not a number, and some input comes after it.
pub fn could_start_with_label(text: &str, content: &str) -> bool {
    let skipped = &text[..text.offset(content)];
    let skipped_on_its_line = skipped.rsplit(is_line_break).next().unwrap_or_default();
    FENCES.iter().any(|fence| skipped_on_its_line.contains(fence))
        && !content.starts_with(|c: char| c.is_ascii_digit())
        && !is_one_word(content)
}

/// Whether `text` has only letters and digits.
pub fn is_one_word(text: &str) -> bool {
    text.chars().all(char::is_alphanumeric)
}
