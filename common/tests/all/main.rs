//! The tests of `common`, in one binary so that they are linked once.

mod grid;
mod text;
