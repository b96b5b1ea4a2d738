//! The ways in which a text reaches us: as people save it, and as accidents damage it.

use std::fmt::Debug;

use anyhow::{Error, Result};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use super::property::for_all;
use crate::{InputError, input};

/// Asserts that `solve` gives the same for every ordinary way of saving or typing `text`.
pub fn check_saved_forms<T: PartialEq + Debug>(text: &str, solve: impl Fn(&str) -> Result<T>) {
    let expected = solve(text).expect("the text is valid");
    for (form, bytes) in saved_forms(text) {
        let outcome = input::read(&bytes[..]).and_then(|text| solve(&text));
        assert_eq!(outcome.expect(form), expected, "{form}");
    }
}

/// Runs [`check_saved_forms`] on generated, valid `texts`. Then it damages them, and asserts that
/// `solve` gives an answer, or an error which is fit to print and points inside the text.
pub fn check_any_text<T: PartialEq + Debug>(
    texts: BoxedStrategy<String>,
    solve: fn(&str) -> Result<T>,
) {
    for_all(64, &texts, |text| check_saved_forms(&text, solve));
    for_all(256, (texts, damage()), |(text, damage)| {
        let damaged = damage.apply(text);
        if let Err(error) = solve(&damaged) {
            check_error(&error, &damaged);
        }
    });
}

/// An accident that replaces some of a text's bytes.
#[derive(Debug)]
struct Damage {
    place: Index,
    bytes_lost: usize,
    noise: Vec<u8>,
}

/// Slips of a few bytes and cuts of many. The noise is any bytes, or some that grammars look for.
fn damage() -> BoxedStrategy<Damage> {
    let bytes_lost = prop_oneof![0..3_usize, 0..99_usize];
    let punctuation = "[-#`~,:'()0-9a-z \r\n\u{200b}\u{301}]{0,4}".prop_map(String::into_bytes);
    let noise = prop_oneof![vec(any::<u8>(), 0..4), punctuation];
    (any::<Index>(), bytes_lost, noise)
        .prop_map(|(place, bytes_lost, noise)| Damage { place, bytes_lost, noise })
        .boxed()
}

impl Damage {
    fn apply(self, text: String) -> String {
        let mut bytes = text.into_bytes();
        let start = self.place.index(bytes.len());
        let end = bytes.len().min(start + self.bytes_lost);
        bytes.splice(start..end, self.noise);
        String::from_utf8_lossy(&bytes).into_owned()
    }
}

/// Asserts that the error is fit to print, and that any place which it names is in `text`.
fn check_error(error: &Error, text: &str) {
    let mut message = error.to_string();
    if let Some(fault) = error.downcast_ref::<InputError>() {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let line = text.split('\n').nth(fault.line - 1).expect("the line is in the text");
        let end_of_line = line.chars().count() + 1;
        assert!((1..=end_of_line).contains(&fault.column), "{fault}");
        message = fault.render("input.txt");
    }
    assert!(!message.is_empty());
    assert!(!message.contains(|c: char| c.is_control() && c != '\n'), "{message:?}");
}

/// `text` as other editors, systems and typists would save it, each with its name.
fn saved_forms(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 = |bytes: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(bytes).collect();
    vec![
        ("no final newline", text.trim_end().into()),
        ("CRLF", text.replace('\n', "\r\n").into()),
        ("CR", text.replace('\n', "\r").into()),
        ("UTF-8 with a BOM", windows.as_str().into()),
        ("UTF-16LE", utf16(u16::to_le_bytes)),
        ("UTF-16BE", utf16(u16::to_be_bytes)),
        ("blank lines", format!("\n{}", text.replace('\n', "\n \n\n")).into()),
        ("indented", format!("\t{}", text.replace('\n', " \t\n    ")).into()),
        ("wide spaces", text.replace(' ', " \t ").into()),
        ("no-break spaces", text.replace(' ', "\u{a0}").replace('\n', "\u{a0}\n").into()),
        ("upper case", text.to_uppercase().into()),
        ("lower case", text.to_lowercase().into()),
        ("a title and fences", format!("# Input\n\n```text\n{text}\n```\n").into()),
        ("a fence on the last line", format!("```\n{}```", text.trim_end()).into()),
        ("a title between dashes", format!("--- Input ---\n{text}").into()),
    ]
}
