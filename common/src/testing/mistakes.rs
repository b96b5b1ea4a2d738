//! Holding a README's table of mistakes to what models of those mistakes give.

use std::collections::BTreeMap;

use super::conventions::answer_lines;
use super::readme::readme_table;

/// Asserts that the table under `heading` is sorted and has just the `named` mistakes, and that the
/// `unnamed` ones are wrong and in no row.
///
/// A named mistake is some words from its row, and an unnamed one is any label. Each comes with its
/// [`first_wrong_answer`]. A row may have several values, as in `Part 1: 4 or 9`.
#[track_caller]
pub fn check_mistakes(
    heading: &str,
    right: &[String],
    named: &[(&str, String)],
    unnamed: &[(String, String)],
) {
    let table = readme_table(heading);
    assert!(table.is_sorted_by_key(|row| sort_key(&row[0])), "the table is not sorted");
    let causes = causes_by_answer(&table);
    let right = answer_lines(right);
    let is_right = |answer: &str| right.lines().any(|line| line == answer);

    for answer in causes.keys() {
        assert!(!is_right(answer), "a row has the right answer, {answer}");
        assert!(named.iter().any(|(_, got)| got == answer), "no mistake gives {answer}");
    }
    for (words, got) in named {
        assert!(causes.get(got).is_some_and(|cause| cause.contains(words)), "{words}: {got}");
    }
    for (label, got) in unnamed {
        assert!(!is_right(got) && !causes.contains_key(got), "{label}: {got}");
    }
}

/// What the table says of each answer, such as `Part 1: 4`. No two rows may have the same.
fn causes_by_answer(table: &[Vec<String>]) -> BTreeMap<String, &str> {
    let mut causes = BTreeMap::new();
    for row in table {
        let (part, values) = split_part(&row[0]);
        for value in values.split(" or ") {
            let earlier = causes.insert(format!("{part}: {value}"), row[1].as_str());
            assert_eq!(earlier, None, "two rows have {part}: {value}");
        }
    }
    causes
}

/// Rows go by part. Within one, numbers come first and in rising order, and then words.
fn sort_key(answers: &str) -> (&str, i64, &str) {
    let (part, values) = split_part(answers);
    let first_word = values.split(' ').next().unwrap_or_default();
    (part, first_word.parse().unwrap_or(i64::MAX), values)
}

fn split_part(answers: &str) -> (&str, &str) {
    answers.split_once(": ").expect("a row names its part")
}

/// The first of a solver's `answers` that is not `right`, or else the last, as a day prints it.
pub fn first_wrong_answer(answers: &[String], right: &[String]) -> String {
    let first_wrong = answers.iter().zip(right).position(|(answer, right)| answer != right);
    let place = first_wrong.unwrap_or(answers.len() - 1);
    format!("Part {}: {}", place + 1, answers[place])
}
