//! The behaviour that every day's command line promises.

use std::fmt::Display;
use std::fs;

use super::program::{Outcome, Program};

/// What a day prints for these answers.
pub fn answer_lines(answers: &[impl Display]) -> String {
    (1..).zip(answers).map(|(part, answer)| format!("Part {part}: {answer}\n")).collect()
}

impl Program {
    /// Checks the shared command line, given an example's path, the day's `options` that make it
    /// quick to solve, and its `answers` under them.
    pub fn check_conventions(self, example: &str, options: &[&str], answers: &[&str]) {
        let day = Day { program: self, example, options, answers };
        day.reads_a_file_or_standard_input();
        day.solves_one_part();
        day.times_each_step();
        day.explains_before_the_answers();
        day.has_help_and_refuses_negative_numbers();
        day.refuses_a_web_page();
        day.takes_a_closed_pipe_for_no_fault();
    }
}

/// A day's program, with what it takes to solve its example.
struct Day<'a> {
    program: Program,
    example: &'a str,
    options: &'a [&'a str],
    answers: &'a [&'a str],
}

impl Day<'_> {
    fn run(&self, args: &[&str], input: &str) -> Outcome {
        self.program.run(&[self.options, args].concat(), input)
    }

    fn reads_a_file_or_standard_input(&self) {
        let text = fs::read_to_string(self.example).expect("the example is there");
        let lines = answer_lines(self.answers);
        self.run(&[self.example], "").prints(&lines);
        self.run(&["-"], &text).prints(&lines);
        self.run(&[], &text).prints(&lines);
    }

    fn solves_one_part(&self) {
        for (part, answer) in (1..).zip(self.answers) {
            let outcome = self.run(&["--part", &part.to_string(), self.example], "");
            outcome.prints(&format!("{answer}\n"));
        }
    }

    fn times_each_step(&self) {
        let timed = self.run(&["--time", self.example], "");
        assert_eq!(timed.stdout, answer_lines(self.answers));
        // Parsing has a line, and so has each part.
        assert_eq!(timed.stderr.lines().count(), 1 + self.answers.len());
    }

    fn explains_before_the_answers(&self) {
        let explained = self.run(&["--explain", self.example], "").stdout;
        let working = explained.strip_suffix(&answer_lines(self.answers));
        assert!(working.is_some_and(|working| !working.is_empty()), "{explained}");
    }

    fn has_help_and_refuses_negative_numbers(&self) {
        let help = self.run(&["--help"], "").stdout;
        assert!(help.contains("Example"));
        // The help shows an option that takes a number as `--moves <N>`, say.
        let words = Vec::from_iter(help.split_whitespace());
        for pair in words.windows(2) {
            let &[option, value @ ("<N>" | "<P>")] = pair else { continue };
            let reason = match option {
                "--part" => "this day has no part -5",
                _ => "expected a whole number from",
            };
            let message = format!("'-5' for '{option} {value}': {reason}");
            self.program.run(&[option, "-5"], "").fails(2, "", &message);
        }
    }

    fn refuses_a_web_page(&self) {
        self.run(&[], "<!DOCTYPE html>\n<html lang=\"en-us\">\n").blames("1:1", "expected");
    }

    fn takes_a_closed_pipe_for_no_fault(&self) {
        let args = [self.options, &["--explain", self.example]].concat();
        self.program.run_into_closed_pipe(&args).prints("");
    }
}
