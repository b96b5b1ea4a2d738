//! When two spellings are one name.

use anyhow::Result;

/// The name that is in both of two foods, if there is one.
fn shared_name(one: &str, other: &str) -> Result<String> {
    day21::part2(&day21::parse(&format!("{one} oat (contains soy)\n{other} rye (contains soy)"))?)
}

#[test]
fn names_that_look_the_same_are_the_same() {
    for (one, other, printed) in [
        ("Äpfel", "äpfel", "äpfel"),
        ("МОЛОКО", "молоко", "молоко"),
        ("ΑΡΤΟΣ", "αρτος", "αρτος"),
        ("STRASSE", "straße", "straße"),
        ("STRAẞE", "Strasse", "straße"),
        ("ΑΡΤΟΣ", "αρτοσ", "αρτος"),
        ("ﬁg", "FIG", "fig"),
        ("ﬀﬁﬂﬃﬄﬅﬆ", "fffiflffifflstst", "fffiflffifflstst"),
        ("cafe\u{301}", "CAFÉ", "café"),
        ("ca\u{323}\u{302}", "CA\u{302}\u{323}", "cậ"),
        ("\u{1112}\u{1161}", "하", "하"),
        ("za’atar", "za'atar", "za'atar"),
        ("goat\u{2011}milk", "goat-milk", "goat-milk"),
        ("WHOLE\u{ad}GRAIN", "wholegrain", "wholegrain"),
        ("cafe\u{200d}\u{301}", "café", "café"),
    ] {
        assert_eq!(shared_name(one, other).expect(one), printed);
        assert_eq!(shared_name(other, one).expect(one), printed);
    }
}

#[test]
fn an_invisible_character_never_makes_a_second_name() {
    for c in "\u{ad}\u{34f}\u{200b}\u{200c}\u{200d}\u{200e}\u{2060}\u{3164}\u{fe0f}\u{feff}".chars()
    {
        for spelling in
            [format!("{c}kale"), format!("ka{c}le"), format!("kale{c}"), format!("kale {c}")]
        {
            let menu = day21::parse(&format!("{spelling} (contains soy{c})")).unwrap();
            let food = menu.foods().next().unwrap();
            assert!(
                food.ingredients().eq(["kale"]) && food.allergens().eq(["soy"]),
                "{spelling:?}"
            );
        }
    }
}

#[test]
fn names_that_look_different_are_different() {
    for (one, other) in [
        ("cafe", "café"),
        ("pâte", "pâté"),
        ("e220", "e221"),
        ("a-b", "ab"),
        ("æble", "aeble"),
        ("œuf", "oeuf"),
        ("rĳst", "rijst"),
        ("kır", "kir"),
        ("İncir", "incir"),
    ] {
        assert!(shared_name(one, other).unwrap_err().to_string().contains("no ingredient"));
    }
}

#[test]
fn every_mix_of_capitals_in_a_long_name_is_one_name() -> Result<()> {
    let spelling =
        |mix: u32| String::from_iter((0..13).map(|bit| ['é', 'É'][mix as usize >> bit & 1]));
    let food = Vec::from_iter((0..1 << 13).map(spelling)).join(" ");
    assert_eq!(day21::part2(&day21::parse(&(food + " (contains soy)"))?)?, "é".repeat(13));
    Ok(())
}

#[test]
fn allergens_are_sorted_by_code_point() -> Result<()> {
    let menu = day21::parse("oat (contains éclair)\nrye (contains Zest)\nkale (contains egg)")?;
    assert_eq!(day21::part2(&menu)?, "kale,rye,oat");
    Ok(())
}

#[test]
fn no_spelling_of_an_allergen_changes_the_order() -> Result<()> {
    for (spelling, clean, next) in
        [("ﬁsh", "fish", "soy"), ("süß", "süss", "süt"), ("ſoy", "soy", "tea")]
    {
        let text =
            format!("oat (contains {spelling})\nrye (contains {next})\noat (contains {clean})");
        assert_eq!(day21::part2(&day21::parse(&text)?)?, "oat,rye", "{spelling}");
    }
    Ok(())
}

#[test]
fn no_name_is_split_wherever_it_falls_in_a_very_long_list() -> Result<()> {
    for first in (1..=9).map(|letters| "a".repeat(letters)) {
        let menu = day21::parse(&format!("{first}{} (contains)", " cinnamon".repeat(8000)))?;
        let food = menu.foods().next().unwrap();
        assert!(food.ingredients().eq([&*first].into_iter().chain(["cinnamon"; 8000])));
    }
    Ok(())
}
