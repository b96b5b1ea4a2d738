//! Keeping a README's commands and their output true.

use std::fs;
use std::process::Command;

use super::{Outcome, Program};

impl Program {
    /// Runs each `$` line of the `console` blocks in the README of the crate `name` with `sh`,
    /// and compares all that it prints with the lines below it.
    pub fn check_readme(self, name: &str) {
        let readme = fs::read_to_string("README.md").expect("the README is there");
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
