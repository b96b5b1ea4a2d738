//! The short cut through plain lines, against the grammar.

use common::testing::for_all;
use day21::internals::{Lexicon, Scanner, food};
use fearless_simd::Level;

/// Every set of vector instructions that this CPU has, down to none.
fn levels() -> Vec<Level> {
    let best = Level::new();
    let mut levels = vec![best, Level::fallback()];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    {
        levels.extend(best.as_avx2().map(Level::Avx2));
        levels.extend(best.as_sse4_2().map(Level::Sse4_2));
        levels.extend(best.as_sse2().map(Level::Sse2));
    }
    levels
}

/// Whether the short cut took the line. If it did, it must have read what the grammar does.
fn is_taken(text: &str, level: Level) -> bool {
    let (mut scanner, mut lexicon) = (Scanner::new(level), Lexicon::default());
    let Some(scanned) = scanner.plain_food(text, &mut lexicon) else { return false };
    let (rest, spellings) = food(text).unwrap();
    let [ingredients, allergens] = spellings.map(|list| lexicon.names(list));
    assert_eq!(scanned, (rest, &ingredients[..], &allergens[..]), "{level:?}");
    true
}

#[test]
fn every_instruction_set_reads_plain_lines_as_the_grammar_does() {
    let plain = "([a-zA-Z]{1,10}(|||é|2|-b)[ ,]{1,2}){1,40}\\(contains ([b-zB-Z]{1,10}, ){0,3}[b-z]{1,10}\\)(\n.{0,80})?";
    for_all(256, plain, |text| assert!(levels().into_iter().all(|level| is_taken(&text, level))));
}

#[test]
fn every_instruction_set_takes_only_what_the_grammar_does() {
    let list = "(([a-z]{1,9} ){0,12}(and |AND,|[-0é\u{200b}\u{301}\t@`{\\[(),]|){1,2}){1,2}";
    let nearly_plain = format!("{list}\\((contains|CONTAINS|contain)[ :]?{list}\\)?");
    for_all(1024, nearly_plain.as_str(), |text| {
        let taken = Vec::from_iter(levels().into_iter().map(|level| is_taken(&text, level)));
        assert!(taken.iter().all(|&at_level| at_level == taken[0]));
    });
}
