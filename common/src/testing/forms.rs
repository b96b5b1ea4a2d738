//! The ways in which a text reaches us: as people save it, and as accidents damage it.

use std::fmt::Debug;
use std::ops::Range;

use anyhow::Result;

use crate::{InputError, input};

/// Asserts that `solve` gives the same for every ordinary way of saving or typing `text`.
pub fn check_saved_forms<T: PartialEq + Debug>(text: &str, solve: impl Fn(&str) -> Result<T>) {
    let expected = solve(text).expect("the text is valid");
    for (form, bytes) in saved_forms(text) {
        let outcome = input::read(&bytes[..]).and_then(|text| solve(&text));
        assert_eq!(outcome.expect(form), expected, "{form}");
    }
}

/// Puts `noise` in place of the bytes `cut` from `text`, and asserts that `solve` then gives an
/// answer, or an error which is fit to print and points inside the text.
pub fn check_damaged<T>(
    text: &str,
    cut: Range<usize>,
    noise: &[u8],
    solve: impl Fn(&str) -> Result<T>,
) {
    let mut bytes = text.as_bytes().to_vec();
    bytes.splice(cut.start.min(text.len())..cut.end.min(text.len()), noise.iter().copied());
    // Few byte strings are UTF-8, so also try the nearest one that is.
    for text in [input::read(&bytes[..]), Ok(String::from_utf8_lossy(&bytes).into())] {
        let Ok(text) = text else { continue };
        let Err(error) = solve(&text) else { continue };
        let mut message = error.to_string();
        if let Some(fault) = error.downcast_ref::<InputError>() {
            let unix = text.replace("\r\n", "\n").replace('\r', "\n");
            let line = unix.split('\n').nth(fault.line - 1).expect("the line is in the text");
            assert!((1..=line.chars().count() + 1).contains(&fault.column), "{fault}");
            message = fault.render("input.txt");
        }
        assert!(!message.is_empty() && !message.contains(|c: char| c.is_control() && c != '\n'));
    }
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
        ("fences on the input's lines", format!("```{}```", text.trim_end()).into()),
        ("a title between dashes", format!("--- Input ---\n{text}").into()),
    ]
}
