//! Keeping a README's commands and tables true.

use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

use super::program::{Outcome, Program};

impl Program {
    /// Runs each `$` line of the `console` blocks in the README of the crate `name` with `sh`,
    /// and compares all that it prints with the lines below it.
    pub fn check_readme(self, name: &str) {
        let readme = readme();
        let blocks = readme.split("```console").skip(1).filter_map(|rest| rest.split_once("\n```"));
        let examples: Vec<_> = blocks.flat_map(|(block, _)| block.split("\n$ ").skip(1)).collect();
        assert!(!examples.is_empty());
        for example in examples {
            let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
            // The README stands at the workspace's root, while tests run inside the crate.
            let script = command
                .replace(&format!("cargo run -qp {name} --"), "\"$0\"")
                .replace(&format!("{name}/"), "");
            let mut shell = Command::new("sh");
            shell.args(["-c", &format!("exec 2>&1; {script}"), self.0]);
            let outcome = Outcome::from(shell.output().expect("sh runs"));
            assert_eq!(outcome.stdout.trim_end(), shown, "$ {command}");
        }
    }
}

/// The cells of the README's table whose first column has this `heading`, less their backticks.
pub fn readme_table(heading: &str) -> Vec<Vec<String>> {
    let (readme, start) = (readme().replace('`', ""), format!("| {heading} |"));
    let table = readme.lines().skip_while(|line| !line.starts_with(&start));
    let cells = |row: &str| row.trim_matches('|').split('|').map(|c| c.trim().into()).collect();
    table.skip(2).take_while(|line| line.starts_with('|')).map(cells).collect()
}

/// Asserts that the README's table of mistakes has just these rows, and that no two results are
/// alike. Each is given as some words from the row's mistake, and the result of making it.
#[track_caller]
pub fn check_mistakes(mistakes: &[(&str, String)]) {
    let table = readme_table("You got");
    assert_eq!(table.len(), mistakes.len(), "{mistakes:#?}");
    for (row, (words, result)) in table.iter().zip(mistakes) {
        assert!(row[1].contains(words), "no {words:?} in {row:?}");
        assert_eq!(&row[0], result, "{words}");
    }
    let results = BTreeSet::from_iter(table.iter().map(|row| &row[0]));
    assert_eq!(results.len(), table.len(), "two mistakes give the same result");
}

/// The first of a solver's `answers` that is not `right`, as the table of mistakes shows it.
#[track_caller]
pub fn first_wrong_answer(answers: &[String], right: &[String]) -> String {
    let part = answers.iter().zip(right).position(|(answer, right)| answer != right);
    let part = part.expect("the mistake changes an answer");
    format!("Part {}: {}", part + 1, answers[part])
}

fn readme() -> String {
    fs::read_to_string("README.md").expect("the README is there")
}
