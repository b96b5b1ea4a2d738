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
    let mut next = vec![0; cups.len() + 1];
    for (&cup, &neighbour) in cups.iter().zip(cups.iter().cycle().skip(1)) {
        next[cup as usize] = neighbour as usize;
    }
    let mut current = cups[0] as usize;
    for _ in 0..moves {
        let lifted = [next[current], next[next[current]], next[next[next[current]]]];
        let mut downwards = (1..current).rev().chain((1..=cups.len()).rev());
        let destination = downwards.find(|cup| !lifted.contains(cup)).unwrap();
        next[current] = next[lifted[2]];
        next[lifted[2]] = next[destination];
        next[destination] = lifted[0];
        current = next[current];
    }
    next[1] as u64 * next[next[1]] as u64
}
