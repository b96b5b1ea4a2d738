//! What a name is made of, and when two spellings are the same name.

use common::text::is_invisible;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

const APOSTROPHES: [char; 4] = ['\'', '’', '‘', 'ʼ'];
const HYPHENS: [char; 3] = ['-', '\u{2010}', '\u{2011}'];

/// Letters, accents and digits of any script, the marks that join words, and what nobody can see.
pub fn is_in_name(c: char) -> bool {
    c.is_alphanumeric()
        || matches!(c, '_' | '·' | '・')
        || APOSTROPHES.contains(&c)
        || HYPHENS.contains(&c)
        || (!c.is_ascii() && (is_combining_mark(c) || is_invisible(c)))
}

/// Whether a run of such characters is a name, and not a line number or a bullet.
pub fn is_name(spelling: &str) -> bool {
    let is_letter = |c: char| c.is_alphabetic() && !is_invisible(c);
    spelling.contains(is_letter) && !spelling.starts_with(HYPHENS)
}

/// A name as it is printed: in lower case, with accents composed and nothing invisible.
pub fn tidy(spelling: &str) -> String {
    let plain = spelling.chars().filter(|&c| !is_invisible(c)).map(|c| match c {
        _ if APOSTROPHES.contains(&c) => '\'',
        _ if HYPHENS.contains(&c) => '-',
        _ => c,
    });
    // The lower case of the Turkish İ is an `i` with a second dot.
    String::from_iter(plain.nfd()).to_lowercase().replace("i\u{307}", "i").nfc().collect()
}

/// What all the [`tidy`] spellings of one name have in common.
///
/// Names are the same if they are the same in capitals, as `straße` and `strasse` are. `fast/`
/// relies on this being plain lower case for ASCII.
pub fn identity(tidy_spelling: &str) -> String {
    tidy(&tidy_spelling.to_uppercase())
}
