//! Sets of numbers, at one bit a member.
//!
//! Intersecting then costs a step for each 64 ingredients, however many allergens a food lists.
//! With sets made by sorting, as the sparse ones are, the day takes 2.3 times as long.

use std::{iter, mem};

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use super::lexicon::Name;
use super::tally::Tally;

/// Up to 64 members of a set: the numbers `64 * index + bit`.
#[derive(Clone, Copy, Debug)]
struct Word {
    index: u32,
    bits: u64,
}

impl Word {
    fn members(mut self) -> impl Iterator<Item = u32> {
        iter::from_fn(move || {
            let bit = (self.bits != 0).then(|| self.bits.trailing_zeros())?;
            self.bits &= self.bits - 1;
            Some(64 * self.index + bit)
        })
    }
}

/// A set whose size follows its members, however large they are. Its words are in order of index.
pub struct BitSet(Vec<Word>);

impl BitSet {
    /// The members, in rising order.
    pub fn members(&self) -> impl Iterator<Item = u32> {
        self.0.iter().flat_map(|word| word.members())
    }
}

/// A set with every word up to its last, so that it is quick to add to.
#[derive(Clone, Debug, Default)]
pub struct DenseSet(Vec<u64>);

impl DenseSet {
    pub fn add_all(&mut self, set: &BitSet) {
        let needed = set.0.last().map_or(0, |word| word.index as usize + 1);
        self.0.resize(self.0.len().max(needed), 0);
        set.0.iter().for_each(|word| self.0[word.index as usize] |= word.bits);
    }

    /// The members, in rising order.
    pub fn members(&self) -> impl Iterator<Item = u32> {
        (0..).zip(&self.0).flat_map(|(index, &bits)| Word { index, bits }.members())
    }
}

/// A list of sets like [`BitSet`], in one allocation.
#[derive(Clone, Debug)]
pub struct BitSets {
    words: Vec<Word>,
    /// Where each set starts in `words`, and where the last one ends.
    bounds: Vec<u32>,
    /// Working space: a byte for each number, all zeros between calls.
    marks: Vec<[u8; 64]>,
}

impl BitSets {
    pub fn new() -> Self {
        let mut bounds = Vec::with_capacity(64);
        bounds.push(0);
        Self { words: Vec::with_capacity(256), bounds, marks: Vec::with_capacity(8) }
    }

    /// Adds the set of the numbers that `tally` gives these names.
    #[inline(never)]
    pub fn push(&mut self, names: &[Name], tally: &mut Tally) {
        if tally.len() / 64 < names.len() {
            self.push_every_word(names, tally);
        } else {
            self.push_used_words(names, tally);
        }
        self.bounds.push(self.words.len() as u32);
    }

    /// Marks a byte for each member, since setting bits would have each wait for the last, and
    /// add 10% to the day.
    #[inline(always)]
    fn push_every_word(&mut self, names: &[Name], tally: &mut Tally) {
        self.marks.resize((tally.len() + names.len()).div_ceil(64).max(self.marks.len()), [0; 64]);
        let marks = self.marks.as_flattened_mut();
        tally.add_all(names, |member| marks[member as usize] = 1);
        let used = &mut self.marks[..tally.len().div_ceil(64)];
        self.words.extend(used.iter_mut().enumerate().map(|(index, marks)| {
            let marks = mem::replace(marks, [0; 64]);
            let bits = dispatch!(Level::baseline(), simd => {
                u8x64::from_slice(simd, &marks).simd_eq(1).to_bitmask()
            });
            Word { index: index as u32, bits }
        }));
    }

    /// For a set with few of the many numbers.
    #[inline(never)]
    fn push_used_words(&mut self, names: &[Name], tally: &mut Tally) {
        let mut members = Vec::with_capacity(names.len());
        tally.add_all(names, |member| members.push(member));
        members.sort_unstable();
        self.words.extend(members.chunk_by(|a, b| a / 64 == b / 64).map(|run| Word {
            index: run[0] / 64,
            bits: run.iter().fold(0, |bits, member| bits | 1 << (member % 64)),
        }));
    }

    /// The members of every one of the sets at these places in the list.
    pub fn intersection(&self, places: &[usize]) -> BitSet {
        let set = |place: usize| {
            &self.words[self.bounds[place] as usize..self.bounds[place + 1] as usize]
        };
        let sets = places.iter().map(|&place| set(place));
        let mut shared = sets.clone().min_by_key(|set| set.len()).unwrap_or_default().to_vec();
        for set in sets {
            shared.iter_mut().for_each(|word| word.bits &= bits_at(set, word.index));
        }
        BitSet(shared)
    }
}

fn bits_at(set: &[Word], index: u32) -> u64 {
    match set.get(index as usize) {
        Some(word) if word.index == index => word.bits,
        _ => set.binary_search_by_key(&index, |word| word.index).map_or(0, |at| set[at].bits),
    }
}
