//! Keeping a README's commands and tables true.

use std::fs;
use std::process::Command;

use super::program::{Outcome, Program};

impl Program {
    /// Runs each `$` line of the `console` blocks in the README of the crate `name` with `sh`,
    /// and compares all that it prints with the lines below it.
    pub fn check_readme(self, name: &str) {
        let readme = readme();
        let examples = console_examples(&readme);
        assert!(!examples.is_empty());
        for example in examples {
            let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
            let printed = self.run_in_shell(command, name);
            assert_eq!(printed.trim_end(), shown, "$ {command}");
        }
    }

    /// All that a README's command prints, with this program in place of `cargo run`.
    fn run_in_shell(self, command: &str, name: &str) -> String {
        let command = command.replace(&format!("cargo run -qp {name} --"), "\"$0\"");
        // The README's paths start at the workspace's root, while tests run inside the crate.
        let command = command.replace(&format!("{name}/"), "");
        let script = format!("exec 2>&1; {command}");
        let output = Command::new("sh").args(["-c", &script, self.0]).output().expect("sh runs");
        Outcome::from(output).stdout
    }
}

/// Each command in the `console` blocks, less its `$`, with the lines that it prints.
fn console_examples(readme: &str) -> Vec<&str> {
    let mut examples = Vec::new();
    for from_block_on in readme.split("```console").skip(1) {
        let (block, _) = from_block_on.split_once("\n```").expect("the block is closed");
        examples.extend(block.split("\n$ ").skip(1));
    }
    examples
}

/// The cells of the README's table whose first column has this `heading`, less their backticks.
pub fn readme_table(heading: &str) -> Vec<Vec<String>> {
    let readme = readme().replace('`', "");
    let start = format!("| {heading} |");
    let from_table_on = readme.lines().skip_while(|line| !line.starts_with(&start));
    let table = from_table_on.take_while(|line| line.starts_with('|'));
    // The first two lines are the headings, and the rule under them.
    table.skip(2).map(cells).collect()
}

fn cells(row: &str) -> Vec<String> {
    row.trim_matches('|').split('|').map(|cell| cell.trim().into()).collect()
}

fn readme() -> String {
    fs::read_to_string("README.md").expect("the README is there").replace("\r\n", "\n")
}
