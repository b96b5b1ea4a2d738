//! From bytes to text, and from text to values or positioned errors.

use std::io;

use anyhow::Result;
use common::parse::{lines, number, separator, whole, wide_separator};
use common::{InputError, input};
use nom::character::complete::digit1;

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

#[test]
fn titles_and_fences_are_skipped_and_still_counted() {
    for text in
        ["# A\n## B\n---\n1\n2", "~~~\n1\n2\n~~~", "````Plain text \r\n# A\r\n1\r\n2\r\n```` \r\n"]
    {
        assert_eq!(digits(text).unwrap(), [1, 2], "{text}");
    }
    assert_eq!(place_of_fault("# A\n\n```text\n1\nx\n```\n"), (5, 1));
    assert_eq!(digits("# A\n```\n```").unwrap_err().to_string(), "the input is empty");
}

#[test]
fn input_on_the_line_of_a_fence_is_not_lost() {
    assert_eq!(digits("```1\n2```").unwrap(), [1, 2]);
    let words = |text| whole(text, lines(nom::bytes::complete::is_a("ensw"))).unwrap();
    assert_eq!(words("```see\nnew\n```"), ["see", "new"]);
    assert_eq!(words("```sh\nnew\n```"), ["new"]);
    assert_eq!(place_of_fault("```x\n1\n```"), (1, 4));
    assert_eq!(place_of_fault("```text 1\n2\n```"), (1, 4));
}

fn blames_a_fence(text: &str) -> bool {
    digits(text).unwrap_err().to_string().contains("delete the fence")
}

#[test]
fn a_fence_is_blamed_for_its_label_and_for_being_inside_the_input() {
    for text in ["```python\n1\n```", "```{r}\n1", "```text 1```", "1\n```\n2", "1~~~\n2"] {
        assert!(blames_a_fence(text), "{text}");
    }
}

#[test]
fn a_fence_is_not_blamed_for_a_slip_beside_it() {
    let before_closing = ["1\nx~~~", "```\n1\n2 3```", "1\nx ```\n2", "```x```", "```77```"];
    let after_opening = ["```1 x\n2", "```\nx\n```", "```\rx\r```", "`1`"];
    for text in before_closing.into_iter().chain(after_opening) {
        assert!(!blames_a_fence(text), "{text}");
    }
}

#[test]
fn a_closing_fence_is_not_blamed_for_input_that_stops_short() {
    let error = whole("```\n1```", (digit1, separator, digit1)).unwrap_err();
    assert_eq!(error.to_string(), "line 2, column 2: unexpected text");
}

#[test]
fn any_number_of_fences_on_a_line_are_skipped() {
    assert_eq!(digits(&("``` ".repeat(1 << 18) + "\n1")).unwrap(), [1]);
}

#[test]
fn unicodes_other_line_breaks_never_join_two_lines() {
    for c in ['\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'] {
        let text = format!("1{c}2");
        for gap in [separator, wide_separator] {
            let error = whole(&text, (digit1, gap, digit1)).unwrap_err().to_string();
            assert!(error.starts_with("line 1, column 2") && error.contains("line break"));
        }
        assert_eq!(digits(&format!("# A{c}1\n{c}\n2{c}")).unwrap(), [1, 2]);
    }
}

#[test]
fn a_title_or_a_fence_inside_the_input_is_refused() {
    assert_eq!(place_of_fault("1\n# A\n2"), (2, 1));
    assert_eq!(place_of_fault("```\n1\n```\n```\n2\n```"), (3, 1));
}

#[test]
fn a_fault_beside_an_invisible_character_says_so() {
    assert!(digits("1\u{200b}2").unwrap_err().to_string().contains("invisible character"));
    assert!(!digits("\u{feff}x").unwrap_err().to_string().contains("invisible character"));
}
