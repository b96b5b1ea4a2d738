//! Day 23, word for word on a list of cups. Part 2 is too large for that, so it uses links.
//!
//! It needs only the standard library, and trusts its input. The real solver is tested against it.

/// The number on a cup.
pub type Label = u32;

/// Reads the labels, which are digits.
pub fn parse(text: &str) -> Vec<Label> {
    text.trim().chars().map(|digit| digit.to_digit(10).unwrap()).collect()
}

pub fn part1(labels: &[Label]) -> String {
    let after_cup_1 = play(labels.to_vec(), 100);
    after_cup_1.iter().map(|cup| cup.to_string()).collect()
}

pub fn part2(labels: &[Label]) -> u64 {
    let mut cups = labels.to_vec();
    cups.extend(labels.len() as Label + 1..=1_000_000);
    play_linked(&cups, 10_000_000)
}

/// Makes the moves, and gives the other cups clockwise from cup 1.
pub fn play(mut cups: Vec<Label>, moves: u64) -> Vec<Label> {
    for _ in 0..moves {
        make_move(&mut cups);
    }
    let place_of_1 = place(1, &cups);
    cups.rotate_left(place_of_1);
    cups[1..].to_vec()
}

/// One move on a list that goes clockwise, and always starts with the current cup.
fn make_move(cups: &mut Vec<Label>) {
    let current = cups[0];
    let lifted: Vec<Label> = cups.drain(1..=3).collect();

    let next_lower = cups.iter().filter(|&&cup| cup < current).max();
    let highest = cups.iter().max();
    let destination = *next_lower.or(highest).unwrap();

    let after_destination = place(destination, cups) + 1;
    cups.splice(after_destination..after_destination, lifted);
    cups.rotate_left(1);
}

fn place(label: Label, cups: &[Label]) -> usize {
    cups.iter().position(|&cup| cup == label).unwrap()
}

/// The same game, with no searching or shifting. It gives the product of the two cups after cup 1.
pub fn play_linked(cups: &[Label], moves: u64) -> u64 {
    let mut next = links(cups);
    let mut current = cups[0];
    for _ in 0..moves {
        current = make_linked_move(&mut next, current, cups.len() as Label);
    }
    product_after_cup_1(&next)
}

/// For each label, the next one clockwise. There is no cup 0, so that place is unused.
pub fn links(cups: &[Label]) -> Vec<Label> {
    let mut next = vec![0; cups.len() + 1];
    for (place, &cup) in cups.iter().enumerate() {
        next[cup as usize] = cups[(place + 1) % cups.len()];
    }
    next
}

/// One move, which changes only three links. It gives the new current cup.
pub fn make_linked_move(next: &mut [Label], current: Label, highest: Label) -> Label {
    let first = next[current as usize];
    let second = next[first as usize];
    let third = next[second as usize];

    let below = |cup| if cup > 1 { cup - 1 } else { highest };
    let mut destination = below(current);
    while destination == first || destination == second || destination == third {
        destination = below(destination);
    }

    // Close the gap that the three leave, and splice them in after the destination.
    next[current as usize] = next[third as usize];
    next[third as usize] = next[destination as usize];
    next[destination as usize] = first;
    next[current as usize]
}

pub fn product_after_cup_1(next: &[Label]) -> u64 {
    let first = next[1];
    let second = next[first as usize];
    u64::from(first) * u64::from(second)
}

#[test]
fn solves_the_example() {
    let labels = parse(include_str!("../../example.txt"));
    assert_eq!(part1(&labels), "67384529");
    assert_eq!(part2(&labels), 149_245_887_792);
}
