//! Running a day's binary and checking what it did.

use std::io::{self, Write};
use std::process::{Command, Output, Stdio};
use std::thread;

/// The path of a day's binary, such as `env!("CARGO_BIN_EXE_name")` gives.
#[derive(Clone, Copy, Debug)]
pub struct Program(pub &'static str);

/// How a run of a [`Program`] ended.
#[derive(Debug)]
#[must_use]
pub struct Outcome {
    /// The exit status, or `None` after a signal.
    pub code: Option<i32>,
    /// All of standard output.
    pub stdout: String,
    /// All of standard error.
    pub stderr: String,
}

impl Program {
    /// Runs the program with `input` on its standard input.
    pub fn run(self, args: &[&str], input: impl AsRef<[u8]>) -> Outcome {
        self.run_into(Stdio::piped(), args, input.as_ref())
    }

    /// Runs the program with nobody reading its standard output.
    pub fn run_into_closed_pipe(self, args: &[&str]) -> Outcome {
        let (_, closed_pipe) = io::pipe().expect("a pipe opens");
        self.run_into(closed_pipe.into(), args, b"")
    }

    /// Runs the program with its standard output going somewhere else.
    pub fn run_into(self, stdout: Stdio, args: &[&str], input: &[u8]) -> Outcome {
        let mut command = Command::new(self.0);
        command.args(args).stdin(Stdio::piped()).stdout(stdout).stderr(Stdio::piped());
        let mut child = command.spawn().expect("the program starts");
        let mut stdin = child.stdin.take().expect("stdin is piped");
        thread::scope(|scope| {
            // The write fails if the program has no need of its input, which is no fault.
            scope.spawn(move || stdin.write_all(input));
            child.wait_with_output().expect("the program ends").into()
        })
    }
}

impl From<Output> for Outcome {
    fn from(Output { status, stdout, stderr }: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).expect("the output is UTF-8");
        Self { code: status.code(), stdout: text(stdout), stderr: text(stderr) }
    }
}

impl Outcome {
    /// Asserts success, exactly this output, and an empty standard error.
    #[track_caller]
    pub fn prints(&self, stdout: &str) {
        assert_eq!((self.code, &*self.stdout, &*self.stderr), (Some(0), stdout, ""));
    }

    /// Asserts this exit status, exactly this output, and a message that contains `cause`.
    #[track_caller]
    pub fn fails(&self, code: i32, stdout: &str, cause: &str) {
        assert_eq!((self.code, &*self.stdout), (Some(code), stdout), "{}", self.stderr);
        assert!(self.stderr.contains(cause), "no {cause:?} in:\n{}", self.stderr);
    }

    /// Asserts that the input was refused at `place`, which is `line:column`, for this `cause`.
    #[track_caller]
    pub fn blames(&self, place: &str, cause: &str) {
        self.fails(1, "", &format!("<stdin>:{place}: {cause}"));
    }
}
