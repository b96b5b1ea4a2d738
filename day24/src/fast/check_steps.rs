//! What `joined_steps.rs` needs of the grammar's steps, checked as the crate compiles.
//!
//! The loops use `while`, since a `const fn` cannot use `for`.

use common::hex::Hex;

use super::joined_steps::Step;

/// The most that a step may move in `q` or in `r`.
///
/// What a letter adds must fit in an `i8`. And the longest input has 2^26 steps, whose end must
/// still fit in an `i32` when a picture multiplies it by 3.
const LONGEST_STEP: i32 = 10;

/// Stops the build unless the steps can be added up a letter at a time.
pub const fn check_steps(steps: &[Step]) {
    let mut unchecked = steps;
    while let [(name, offset), later @ ..] = unchecked {
        check_name(name.as_bytes(), steps);
        check_offset(*offset);
        assert!(!is_step(name.as_bytes(), later), "each step must have a name of its own");
        unchecked = later;
    }
}

const fn check_name(name: &[u8], steps: &[Step]) {
    match *name {
        [b'a'..=b'z'] => {}
        [first @ b'a'..=b'z', second @ b'a'..=b'z'] => {
            assert!(
                !is_step(&[first], steps),
                "the first of a step's two letters must not be a step itself"
            );
            assert!(
                is_step(&[second], steps),
                "the second of a step's two letters must be a step itself"
            );
        }
        _ => panic!("a step's name must be one or two letters from a to z"),
    }
}

const fn check_offset(Hex { q, r }: Hex) {
    assert!(
        q.abs() <= LONGEST_STEP && r.abs() <= LONGEST_STEP,
        "a step's `q` and `r` must be from -10 to 10"
    );
}

/// Whether one of the `steps` has this name.
const fn is_step(name: &[u8], mut steps: &[Step]) -> bool {
    while let [(other, _), later @ ..] = steps {
        if name.eq_ignore_ascii_case(other.as_bytes()) {
            return true;
        }
        steps = later;
    }
    false
}
