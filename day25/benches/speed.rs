//! Day 25 on generated keys: in the puzzle's group, in one ten times as large, and in the hardest.

use day25::{Group, MODULUS, SUBJECT};
use divan::Bencher;
use fastrand::Rng;

/// For the last two, half of the modulus less one is prime, so Pohlig-Hellman gains nothing.
const MODULI: [u32; 3] = [MODULUS, 202_012_607, 4_294_967_087];

fn keys(group: &Group, random: &mut Rng) -> String {
    let mut key = || group.transform(SUBJECT, random.u32(..));
    format!("{}\n{}\n", key(), key())
}

#[divan::bench(args = MODULI)]
fn group(modulus: u32) -> Group {
    Group::new(SUBJECT, modulus).unwrap()
}

#[divan::bench(args = MODULI)]
fn parse(bencher: Bencher, modulus: u32) {
    let (group, mut random) = (group(modulus), Rng::with_seed(25));
    bencher
        .with_inputs(|| keys(&group, &mut random))
        .bench_local_refs(|text| day25::parse_in(&group, text).unwrap());
}

#[divan::bench(args = MODULI)]
fn part1(bencher: Bencher, modulus: u32) {
    let (group, mut random) = (group(modulus), Rng::with_seed(25));
    bencher
        .with_inputs(|| day25::parse_in(&group, &keys(&group, &mut random)).unwrap())
        .bench_local_refs(|handshake| day25::part1(handshake).unwrap());
}

fn main() {
    divan::main();
}
