//! What a name is made of, and when two spellings are the same name.

use std::borrow::Cow;
use std::ops::Range;

use common::text::is_invisible;
use unicase::UniCase;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{decompose_compatible, is_combining_mark};

const APOSTROPHES: [char; 4] = ['\'', '’', '‘', 'ʼ'];
const HYPHENS: [char; 3] = ['-', '\u{2010}', '\u{2011}'];

/// A name starts with a letter, so that a line number or a bullet is never a part of one.
pub fn starts_name(c: char) -> bool {
    c.is_alphabetic()
}

/// A name may have letters, accents and digits of any script, the marks that join words, and
/// invisible characters, which [`tidy`] drops.
#[inline(always)]
pub fn is_in_name(c: char) -> bool {
    c.is_alphanumeric()
        || matches!(c, '_' | '·' | '・')
        || APOSTROPHES.contains(&c)
        || HYPHENS.contains(&c)
        || (!c.is_ascii() && (is_combining_mark(c) || is_invisible(c)))
}

/// A name as it is printed: in lower case, with its accents composed and nothing invisible.
///
/// The printer's ligatures, such as `ﬁ`, are split. Letters of their own, such as `œ`, are not.
pub fn tidy(spelling: &str) -> String {
    let mut visible = String::new();
    for c in spelling.chars().filter(|&c| !is_invisible(c)) {
        match c {
            'ﬀ'..='ﬆ' => decompose_compatible(c, |letter| visible.push(letter)),
            _ if APOSTROPHES.contains(&c) => visible.push('\''),
            _ if HYPHENS.contains(&c) => visible.push('-'),
            _ => visible.push(c),
        }
    }
    composed(visible.to_lowercase())
}

/// What all the [`tidy`] spellings of one name have in common: their Unicode case folding, which
/// makes `straße` and `strasse` alike.
pub fn folded(tidy: &str) -> String {
    let decomposed: Cow<str> = if tidy.is_ascii() { tidy.into() } else { tidy.nfd().collect() };
    composed(UniCase::new(decomposed).to_folded_case())
}

/// Joins accents to their letters. ASCII has none, so it skips Unicode's tables.
fn composed(text: String) -> String {
    if text.is_ascii() { text } else { text.nfc().collect() }
}

/// The *plain* letters, which `fast/` takes as they are, without asking the rules above.
///
/// If you edit those rules to change or refuse any of these letters, make this empty: `b'a'..b'a'`.
pub const PLAIN: Range<u8> = b'a'..b'z' + 1;
