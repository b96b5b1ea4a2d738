//! From bytes to text, and from text to values or positioned errors.

use std::io;

use anyhow::Result;
use common::parse::{lines, number, whole};
use common::{InputError, input};

fn digits(text: &str) -> Result<Vec<u32>> {
    whole(text, lines(number("a digit", 0..=9)))
}

fn place_of_fault(text: &str) -> (usize, usize) {
    let fault: InputError = digits(text).unwrap_err().downcast().unwrap();
    (fault.line, fault.column)
}

#[test]
fn every_saved_form_reads_the_same() {
    assert_eq!(digits("1\n2 \n3\n").unwrap(), [1, 2, 3]);
    common::testing::check_saved_forms("1\n2 \n3\n", digits);
}

#[test]
fn an_endless_stream_is_refused_at_the_limit() {
    let error = input::read(io::repeat(b'1')).unwrap_err();
    assert_eq!(error.to_string(), "the input is larger than the limit of 64 MiB");
    let largest = io::Read::take(io::repeat(b'1'), input::MAX_BYTES as u64);
    assert_eq!(input::read(largest).unwrap().len(), input::MAX_BYTES);
}

#[test]
fn other_encodings_are_refused_and_not_guessed() {
    for bytes in [&b"cr\xe8me"[..], b"1\x002\x00", b"\xff\xfe1"] {
        assert!(input::read(bytes).unwrap_err().to_string().contains("not text"));
    }
}

#[test]
fn lines_are_counted_under_every_kind_of_line_break() {
    for line_break in ["\n", "\r\n", "\r"] {
        assert_eq!(place_of_fault(&["", "1", "", " x", "", ""].join(line_break)), (4, 2));
    }
}

#[test]
fn columns_count_characters() {
    assert_eq!(place_of_fault("\u{a0}\u{3000}1 2"), (1, 5));
}

#[test]
fn a_number_too_large_for_any_integer_is_out_of_range() {
    let error = digits("99999999999999999999").unwrap_err();
    assert_eq!(error.to_string(), "line 1, column 1: expected a digit from 0 to 9");
}
