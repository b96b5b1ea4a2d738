//! The behaviour that every day's command line promises.

use std::fmt::Display;
use std::fs::{self, File};

use super::forms::saved_forms;
use super::program::Program;

/// What a day prints for these answers.
pub fn answer_lines(answers: &[impl Display]) -> String {
    (1..).zip(answers).map(|(part, answer)| format!("Part {part}: {answer}\n")).collect()
}

impl Program {
    /// Checks the shared command line, given an example's path, the day's `options` that make it
    /// quick to solve, and its `answers` under them.
    pub fn check_conventions(self, example: &str, options: &[&str], answers: &[&str]) {
        let text = fs::read_to_string(example).expect("the example is there");
        let run = |args: &[&str], input: &[u8]| self.run(&[options, args].concat(), input);
        let lines = answer_lines(answers);

        run(&[example], b"").prints(&lines);
        run(&["-"], text.as_bytes()).prints(&lines);
        for (_, form) in saved_forms(&text) {
            run(&[], &form).prints(&lines);
        }
        for (part, answer) in (1..).zip(answers) {
            run(&["--part", &part.to_string(), example], b"").prints(&format!("{answer}\n"));
        }

        let timed = run(&["--time", example], b"");
        assert_eq!(
            (timed.stdout, timed.stderr.lines().count()),
            (lines.clone(), 1 + answers.len())
        );
        let explained = run(&["--explain", example], b"").stdout;
        assert!(explained.len() > lines.len() && explained.ends_with(&lines));
        assert!(run(&["--help"], b"").stdout.contains("Example"));

        self.check_negative_numbers();
        self.check_bad_input();
        self.check_bad_output(&[options, &[example]].concat());
        self.check_bad_output(&[options, &["--explain", example]].concat());
        self.check_bad_output(&["--help"]);
    }

    /// Tries each option that `--help` shows with a number.
    fn check_negative_numbers(self) {
        let help = self.run(&["--help"], "").stdout;
        let words = Vec::from_iter(help.split_whitespace());
        for pair in words.windows(2).filter(|pair| ["<N>", "<P>"].contains(&pair[1])) {
            let cause = format!("'-5' for '{}': expected a whole number from", pair.join(" "));
            self.run(&[pair[0], "-5"], "").fails(2, "", &cause);
        }
    }

    fn check_bad_input(self) {
        self.run(&["--part", "3"], "1\n").fails(2, "", "--part");
        self.run(&["no such file"], "").fails(1, "", "no such file: cannot open the input");
        self.run(&["."], "").fails(1, "", ".: cannot");
        self.run(&[], "").fails(1, "", "the input is empty");
        self.run(&[], "\n  \n\n").fails(1, "", "the input is empty");
        self.run(&[], b"\x89PNG").fails(1, "", "not text");
        self.run(&[], b"1\x002\x00").fails(1, "", "not text");
        self.run(&[], "<!DOCTYPE html>\n<html lang=\"en-us\">\n").blames("1:1", "expected");
        self.run(&[], "Please log in to get your puzzle input.\n").fails(1, "", "<stdin>:1:");

        let controls = "\u{1b}[2J\u{9b}\u{202e}\u{7}";
        for outcome in [
            self.run(&[], controls),
            self.run(&[controls], ""),
            self.run(&["--part", controls], ""),
            self.run(&[], controls.repeat(100_000)),
        ] {
            assert!(!outcome.stderr.contains(['\u{1b}', '\u{9b}', '\u{202e}', '\u{7}']));
            assert!((1..600).contains(&outcome.stderr.len()), "{}", outcome.stderr);
        }
    }

    fn check_bad_output(self, args: &[&str]) {
        self.run_into_closed_pipe(args).prints("");
        if let Ok(full_disk) = File::options().write(true).open("/dev/full") {
            let outcome = self.run_into(full_disk.into(), args, b"");
            outcome.fails(1, "", "cannot write to standard output");
            assert_eq!(outcome.stderr.lines().count(), 1);
        }
    }
}
