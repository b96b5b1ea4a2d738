//! How the runner that all days share meets bad input and output. One day's program will do.

use std::fs::File;

use crate::DAY;

#[test]
fn bad_input_is_named_and_reaches_the_terminal_only_as_text() {
    DAY.run(&["--part", "3"], "1\n").fails(2, "", "--part");
    DAY.run(&["no such file"], "").fails(1, "", "no such file: cannot open the input");
    DAY.run(&["."], "").fails(1, "", ".: cannot");
    DAY.run(&[], "").fails(1, "", "the input is empty");
    DAY.run(&[], "\n  \n\n").fails(1, "", "the input is empty");
    DAY.run(&[], b"\x89PNG").fails(1, "", "not text");
    DAY.run(&[], b"1\x002\x00").fails(1, "", "not text");

    let controls = "\u{1b}[2J\u{9b}\u{202e}\u{7}";
    for outcome in [
        DAY.run(&[], controls),
        DAY.run(&[controls], ""),
        DAY.run(&["--part", controls], ""),
        DAY.run(&[], controls.repeat(100_000)),
    ] {
        assert!(!outcome.stderr.contains(['\u{1b}', '\u{9b}', '\u{202e}', '\u{7}']));
        assert!((1..600).contains(&outcome.stderr.len()), "{}", outcome.stderr);
    }
}

#[test]
fn a_closed_pipe_is_no_fault_and_a_full_disk_is() {
    for args in [&["example.txt"][..], &["--explain", "example.txt"], &["--help"]] {
        DAY.run_into_closed_pipe(args).prints("");
        if let Ok(full_disk) = File::options().write(true).open("/dev/full") {
            let outcome = DAY.run_into(full_disk.into(), args, b"");
            outcome.fails(1, "", "cannot write to standard output");
            assert_eq!(outcome.stderr.lines().count(), 1);
        }
    }
}

#[test]
fn utf_16_on_standard_input_is_decoded() {
    let bytes = Vec::from_iter("\u{feff}e\r\nw\r\n".encode_utf16().flat_map(u16::to_le_bytes));
    DAY.run(&["--part", "1"], bytes).prints("2\n");
}
