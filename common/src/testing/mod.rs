//! What the days' tests share, kept here so that a copied day brings it along.
//!
//! These are assertions: they panic when a check fails.

mod conventions;
mod forms;
mod mistakes;
mod program;
mod property;
mod readme;

pub use conventions::answer_lines;
pub use forms::{check_any_text, check_saved_forms};
pub use mistakes::{check_mistakes, first_wrong_answer};
pub use program::{Outcome, Program};
pub use property::for_all;
pub use readme::readme_table;
