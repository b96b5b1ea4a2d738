//! The puzzle's rules, word for word: one multiplication for each turn of the loop.

pub fn transform(subject: u32, mut loop_size: u32, modulus: u32) -> u32 {
    let mut value = 1;
    while loop_size > 0 {
        value = value * subject as u64 % modulus as u64;
        loop_size -= 1;
    }
    value as u32
}

pub fn loop_size(subject: u32, key: u32, modulus: u32) -> Option<u32> {
    let (mut value, mut turns) = (1, 0);
    while value != key as u64 && turns < modulus {
        value = value * subject as u64 % modulus as u64;
        turns += 1;
    }
    (turns < modulus).then_some(turns)
}
