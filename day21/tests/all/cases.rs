//! Small inputs that tell the right rules from the usual wrong ones, and bad input.

use crate::DAY;

#[test]
fn the_second_food_settles_the_first() {
    DAY.run(&[], "oat rye (contains fish, dairy)\nrye kale (contains fish)\n")
        .prints("Part 1: 1\nPart 2: oat,rye\n");
}

#[test]
fn names_that_differ_only_after_the_eighth_letter() {
    let input = "
        wholegrainoat wholegrainrye (contains wheatgluten)
        wholegrainrye salt (contains wheatgluten)
        wholegrainoat (contains wheatgerm)";
    DAY.run(&[], input).prints("Part 1: 1\nPart 2: wholegrainoat,wholegrainrye\n");
}

#[test]
fn an_ingredient_listed_twice_counts_twice_and_is_in_one_food() {
    DAY.run(&[], "salt salt oat (contains soy)\noat (contains soy)\n")
        .prints("Part 1: 2\nPart 2: oat\n");
}

#[test]
fn a_food_with_an_empty_allergen_list() {
    DAY.run(&[], "oat salt (contains)\noat (contains soy)\n").prints("Part 1: 1\nPart 2: oat\n");
}

#[test]
fn commas_between_ingredients_none_between_allergens() {
    let input = "
        oat, rye, salt (contains fish dairy)
        rye (contains fish)
        oat,kale (contains dairy)";
    DAY.run(&[], input).prints("Part 1: 2\nPart 2: oat,rye\n");
}

#[test]
fn accents_and_digits_in_names() {
    DAY.run(&[], "crème e220 (contains dairy)\ncrème jalapeño (contains dairy)\n")
        .prints("Part 1: 2\nPart 2: crème\n");
}

#[test]
fn with_70_foods_and_70_allergens_in_one_chain() {
    let name = |i: u8| format!("{}{}", char::from(b'a' + i / 26), char::from(b'a' + i % 26));
    let link = |i: u8| {
        let this = name(i);
        let last = if i == 0 { String::new() } else { format!("i{}", name(i - 1)) };
        format!("i{this} {last} s{this} (contains a{this})\ni{this} {last} (contains a{this})\n")
    };
    let holders: Vec<_> = (0..70).map(|i| format!("i{}", name(i))).collect();
    DAY.run(&[], (0..70).map(link).collect::<String>())
        .prints(&format!("Part 1: 70\nPart 2: {}\n", holders.join(",")));
}

#[test]
fn two_assignments_fit_part_1_has_an_answer_part_2_has_none() {
    DAY.run(&[], "oat rye salt (contains dairy)\noat rye kale (contains dairy)\n").fails(
        1,
        "Part 1: 2\n",
        "dairy may be in oat, rye",
    );
}

#[test]
fn no_ingredient_is_in_both_foods() {
    DAY.run(&[], "oat (contains dairy)\nrye (contains dairy)\n").fails(
        1,
        "",
        "part 1: no ingredient is in every food that lists dairy",
    );
}

#[test]
fn three_allergens_among_two_ingredients() {
    DAY.run(&[], "oat rye (contains dairy, fish, soy)\n").fails(
        1,
        "",
        "dairy, fish, soy are in conflict",
    );
}

#[test]
fn the_log_in_notice_saved_in_place_of_the_input() {
    DAY.run(&[], "Puzzle inputs differ by user.  Please log in to get your puzzle input.\n")
        .blames("1:29", "expected an ingredient, or `(contains ...)`");
}

#[test]
fn day_24s_input() {
    DAY.run(&[], "nwwse\nsee\n").blames("1:6", "expected an ingredient, or `(contains ...)`");
}

#[test]
fn day_25s_input() {
    DAY.run(&[], "343\n49\n").blames("1:1", "expected a name, which starts with a letter");
}

#[test]
fn a_line_cut_short_is_not_a_food_without_allergens() {
    DAY.run(&[], "oat (contains soy)\noat ry\n")
        .blames("2:7", "expected an ingredient, or `(contains ...)`");
}

#[test]
fn an_unclosed_list() {
    DAY.run(&[], "oat (contains soy)\noat (contains so\n")
        .blames("2:17", "expected an allergen, or `)`");
}

#[test]
fn a_title_line() {
    DAY.run(&[], "Day 21 input\noat (contains soy)\n")
        .blames("1:5", "expected a name, which starts with a letter");
}

#[test]
fn text_after_the_list() {
    DAY.run(&[], "oat (contains soy) rye\n").blames("1:20", "expected the end of the line");
}

#[test]
fn line_numbers_and_bullets_are_not_ingredients() {
    for (start, place) in [
        ("     1\t", "1:6"),
        ("12. ", "1:1"),
        ("3:", "1:1"),
        ("- ", "1:1"),
        ("-", "1:1"),
        ("1", "1:1"),
        ("1-", "1:1"),
        ("・", "1:1"),
        ("_", "1:1"),
        ("* ", "1:1"),
        ("• ", "1:1"),
        ("1\u{3164} ", "1:1"),
    ] {
        DAY.run(&[], format!("{start}oat (contains soy)"))
            .blames(place, "expected a name, which starts with a letter");
    }
}

#[test]
fn allergens_as_a_sentence_lists_them() {
    for list in [" fish and dairy", ": fish, dairy", ":fish, AND dairy", " : fish a\u{ad}nd dairy"]
    {
        DAY.run(&[], format!("oat rye (contains{list})\nrye kale (contains fish)"))
            .prints("Part 1: 1\nPart 2: oat,rye\n");
    }
}

#[test]
fn contains_is_a_word_of_its_own() {
    DAY.run(&[], "oat (containssoy)").blames("1:6", "expected `contains`");
}

#[test]
fn no_word_on_an_opening_fences_line_becomes_an_ingredient() {
    for start in ["```text ", "```python ", "```", "# Day 21\n~~~ sh "] {
        let outcome = DAY.run(&[], format!("{start}oat (contains soy)\n```"));
        let message = ": expected the input, but this could be a label \
            (this is on a fence's line: delete the fence, and any label after it)\n";
        outcome.fails(1, "", message);
    }
}
