//! Day 25, word for word: one multiplication for each turn of the loop.
//!
//! It needs only the standard library, and trusts its input. The real solver is tested against it.

const SUBJECT: u32 = 7;
const MODULUS: u32 = 20_201_227;

/// The two public keys.
pub struct Keys {
    pub card: u32,
    pub door: u32,
}

/// Reads the card's key and then the door's, each on its own line.
pub fn parse(text: &str) -> Keys {
    let keys: Vec<u32> = text.lines().map(|line| line.parse().unwrap()).collect();
    Keys { card: keys[0], door: keys[1] }
}

/// The encryption key: the door's public key, transformed by the card's loop size.
pub fn part1(keys: &Keys) -> u32 {
    let card_loop_size = loop_size(SUBJECT, keys.card, MODULUS).unwrap();
    transform(keys.door, card_loop_size, MODULUS)
}

/// Starts from 1, and takes `loop_size` turns.
pub fn transform(subject: u32, loop_size: u32, modulus: u32) -> u32 {
    let mut value = 1;
    for _ in 0..loop_size {
        value = take_turn(value, subject, modulus);
    }
    value
}

/// Starts from 1, and counts the turns until the value is `key`.
pub fn loop_size(subject: u32, key: u32, modulus: u32) -> Option<u32> {
    let mut value = 1;
    // There are only so many remainders, so later turns could only repeat earlier values.
    for turns in 0..modulus {
        if value == key {
            return Some(turns);
        }
        value = take_turn(value, subject, modulus);
    }
    None
}

/// Multiplies by the subject, and takes the remainder. The product needs 64 bits.
fn take_turn(value: u32, subject: u32, modulus: u32) -> u32 {
    let product = value as u64 * subject as u64;
    (product % modulus as u64) as u32
}

#[test]
fn solves_the_example() {
    let keys = parse(include_str!("../../example.txt"));
    assert_eq!(part1(&keys), 14_897_079);
}
