//! The puzzle's rules, word for word, and then again for circles too large for that.

/// The labels after cup 1, from a list with the current cup first.
pub fn play(mut cups: Vec<u32>, moves: u64) -> Vec<u32> {
    for _ in 0..moves {
        let lifted: Vec<u32> = cups.drain(1..4).collect();
        let lower = cups.iter().filter(|&&cup| cup < cups[0]).max();
        let destination = lower.or(cups.iter().max()).unwrap();
        let after = 1 + cups.iter().position(|cup| cup == destination).unwrap();
        cups.splice(after..after, lifted);
        cups.rotate_left(1);
    }
    let one = cups.iter().position(|&cup| cup == 1).unwrap();
    cups.rotate_left(one);
    cups.split_off(1)
}

/// The product of the two labels after cup 1, from a table of each cup's neighbour.
pub fn play_linked(cups: &[u32], moves: u64) -> u64 {
    play_links(&mut links(cups), cups[0], cups.len() as u32, moves)
}

/// For each label, the next one clockwise.
pub fn links(cups: &[u32]) -> Vec<u32> {
    let mut next = vec![0; cups.len() + 1];
    for (&cup, &neighbour) in cups.iter().zip(cups.iter().cycle().skip(1)) {
        next[cup as usize] = neighbour;
    }
    next
}

/// The moves of [`play_linked`]. They make no calls, so that an unoptimised test is quick too.
pub fn play_links(next: &mut [u32], mut current: u32, highest: u32, moves: u64) -> u64 {
    for _ in 0..moves {
        let first = next[current as usize];
        let second = next[first as usize];
        let third = next[second as usize];
        let mut destination = current;
        loop {
            destination = if destination > 1 { destination - 1 } else { highest };
            if destination != first && destination != second && destination != third {
                break;
            }
        }
        next[current as usize] = next[third as usize];
        next[third as usize] = next[destination as usize];
        next[destination as usize] = first;
        current = next[current as usize];
    }
    u64::from(next[1]) * u64::from(next[next[1] as usize])
}
