//! Causes of a fault that a day's own message cannot know about.

use nom::Offset;

use super::markdown;
use crate::text::{is_invisible, is_line_break};

/// Blames a character that the reader cannot see, or cannot tell from an ordinary line break.
///
/// The fault is `offset` bytes into `text`.
pub fn hidden_character(text: &str, offset: usize) -> Option<&'static str> {
    let (before, after) = text.split_at(offset);
    // What is invisible at the very start, such as a byte order mark, does no harm.
    let follows_invisible = before.ends_with(is_invisible) && !before.chars().all(is_invisible);
    let is_unusual_line_break = |c| is_line_break(c) && c != '\n' && c != '\r';
    if follows_invisible || after.starts_with(is_invisible) {
        Some("there is an invisible character here")
    } else if after.starts_with(is_unusual_line_break) {
        Some("the line break here is not LF, CRLF or CR")
    } else {
        None
    }
}

/// Blames a fence that is inside the input, or a word that could be the opening fence's label.
///
/// The fault is `offset` bytes into `text`, and `content` is the part of that which is input.
pub fn fence(text: &str, content: &str, offset: usize) -> Option<&'static str> {
    let offset_in_content = offset.checked_sub(text.offset(content))?;
    let (before, after) = content.split_at_checked(offset_in_content)?;
    let is_at_fence = markdown::starts_with_fence(after);
    let is_in_label =
        markdown::could_start_with_label(text, content) && markdown::is_one_word(before);
    (is_at_fence || is_in_label)
        .then_some("this is on a fence's line: delete the fence, and any label after it")
}
