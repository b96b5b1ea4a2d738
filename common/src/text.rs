//! Text as a reader sees it: what does not show, and how lists and users' words go into messages.

use std::fmt::{self, Display};

/// Displays `items` with `separator` between them, without building a string.
pub fn joined<I>(items: I, separator: &str) -> impl Display
where
    I: IntoIterator<Item: Display> + Clone,
{
    Joined { items, separator }
}

struct Joined<'a, I> {
    items: I,
    separator: &'a str,
}

impl<I: IntoIterator<Item: Display> + Clone> Display for Joined<'_, I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut before_item = "";
        for item in self.items.clone() {
            f.write_str(before_item)?;
            item.fmt(f)?;
            before_item = self.separator;
        }
        Ok(())
    }
}

/// Whether `c` shows as nothing at all, like the soft hyphens, zero-width spaces and byte order
/// marks that come along with pasted text.
///
/// These are Unicode's default ignorable code points, less the two that override the direction of
/// text, since those change what a reader sees.
#[inline]
pub fn is_invisible(c: char) -> bool {
    !c.is_ascii()
        && matches!(u32::from(c),
            0xad | 0x34f | 0x61c | 0x115f..=0x1160 | 0x17b4..=0x17b5 | 0x180b..=0x180f
            | 0x200b..=0x200f | 0x202a..=0x202c | 0x2060..=0x206f | 0x3164 | 0xfe00..=0xfe0f
            | 0xfeff | 0xffa0 | 0xfff0..=0xfff8 | 0x1bca0..=0x1bca3 | 0x1d173..=0x1d17a
            | 0xe0000..=0xe0fff)
}

/// Whether `c` leaves no mark: it is white space, a line break, or invisible.
#[inline(always)]
pub(crate) fn is_blank(c: char) -> bool {
    c.is_whitespace() || is_invisible(c)
}

/// Whether `c` is any of Unicode's line breaks.
#[inline]
pub(crate) fn is_line_break(c: char) -> bool {
    matches!(c, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// The first 40 characters of `text`, and an ellipsis if there are more.
///
/// That is half a terminal's line, which leaves room for the message around it.
pub fn brief(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((cut, _)) => format!("{}...", &text[..cut]),
        None => text.into(),
    }
}

/// Spells out the characters that a terminal would hide or obey, such as `\u{1b}`.
pub(crate) fn printable(text: &str) -> String {
    // `escape_debug` would spell these out too, so it gets only the text between them.
    const HARMLESS: [char; 4] = ['\t', '\\', '"', '\''];
    let mut shown = String::new();
    for piece in text.split_inclusive(HARMLESS) {
        let suspect = piece.trim_end_matches(HARMLESS);
        let harmless = &piece[suspect.len()..];
        shown.extend(suspect.escape_debug());
        shown.push_str(harmless);
    }
    shown
}

/// The first `N` bytes of `text`, for vector code, which always reads a whole block.
///
/// If `text` is shorter than that, it is padded by copying it into `zeros`.
#[inline(always)]
pub fn first_bytes<'a, const N: usize>(text: &'a [u8], zeros: &'a mut [u8; N]) -> &'a [u8; N] {
    text.first_chunk().unwrap_or_else(|| {
        zeros[..text.len()].copy_from_slice(text);
        zeros
    })
}
