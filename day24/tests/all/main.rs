//! The tests of day 24, in one binary so that they are linked once.

mod cases;
mod command_line;
mod mistakes;
mod picture;
mod plain;
mod properties;
mod runner;
mod working;

use common::testing::Program;

const DAY: Program = Program(env!("CARGO_BIN_EXE_day24"));
