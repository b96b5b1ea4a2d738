//! Keeping a README's commands and tables true.

use std::collections::BTreeMap;
use std::fs;
use std::process::Command;

use super::conventions::answer_lines;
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

/// Asserts that the table under `heading` is sorted and has just the `named` mistakes, and that the
/// `unnamed` ones are wrong and in no row. Each comes with its [`first_wrong_answer`], and a named
/// one with some words from its row. A row may have several values, as in `Part 1: 4 or 9`.
#[track_caller]
pub fn check_mistakes(
    heading: &str,
    right: &[String],
    named: &[(&str, String)],
    unnamed: &[(String, String)],
) {
    let (table, right) = (readme_table(heading), answer_lines(right));
    let mut rows = BTreeMap::new();
    for row in &table {
        let (part, values) = row[0].split_once(": ").expect("a row names its part");
        for got in values.split(" or ").map(|value| format!("{part}: {value}")) {
            assert!(named.iter().any(|mistake| mistake.1 == got), "no mistake gives {got}");
            assert_eq!(rows.insert(got, &row[1]), None, "two rows have {}", row[0]);
        }
    }
    assert!(right.lines().all(|line| !rows.contains_key(line)), "a row has a right answer");
    for (words, got) in named {
        assert!(rows.get(got).is_some_and(|row| row.contains(words)), "{words}: {got}");
    }
    for (mistake, got) in unnamed {
        let is_right = right.lines().any(|line| line == got);
        assert!(!is_right && !rows.contains_key(got), "{mistake}: {got}");
    }
    let number = |cell: &str| cell.split(' ').nth(2).and_then(|value| value.parse().ok());
    let place = |cell: &str| (cell[..6].to_owned(), number(cell).unwrap_or(i64::MAX));
    assert!(table.is_sorted_by_key(|row| (place(&row[0]), &row[0])));
}

/// The first of a solver's `answers` that is not `right`, or else the last, as a day prints it.
pub fn first_wrong_answer(answers: &[String], right: &[String]) -> String {
    let part = answers.iter().zip(right).position(|(answer, right)| answer != right);
    let part = part.unwrap_or(answers.len() - 1);
    format!("Part {}: {}", part + 1, answers[part])
}

fn readme() -> String {
    fs::read_to_string("README.md").expect("the README is there").replace("\r\n", "\n")
}
