//! The behaviour that every day's command line promises.

use std::fmt::Display;
use std::fs;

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
        run(&[], text.as_bytes()).prints(&lines);
        for (part, answer) in (1..).zip(answers) {
            run(&["--part", &part.to_string(), example], b"").prints(&format!("{answer}\n"));
        }

        let timed = run(&["--time", example], b"");
        assert_eq!((&timed.stdout, timed.stderr.lines().count()), (&lines, 1 + answers.len()));
        let explained = run(&["--explain", example], b"").stdout;
        assert!(explained.len() > lines.len() && explained.ends_with(&lines));

        let help = run(&["--help"], b"").stdout;
        assert!(help.contains("Example"));
        let words = Vec::from_iter(help.split_whitespace());
        for pair in words.windows(2).filter(|pair| ["<N>", "<P>"].contains(&pair[1])) {
            let (option, part) = (pair.join(" "), pair[0] == "--part");
            let why = if part { "this day has no part -5" } else { "expected a whole number from" };
            self.run(&[pair[0], "-5"], "").fails(2, "", &format!("'-5' for '{option}': {why}"));
        }
        run(&[], b"<!DOCTYPE html>\n<html lang=\"en-us\">\n").blames("1:1", "expected");
        self.run_into_closed_pipe(&[options, &["--explain", example]].concat()).prints("");
    }
}
