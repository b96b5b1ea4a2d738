//! Foods as sparse bit sets of ingredients.
//!
//! A set's size follows the food's own list, however many ingredients there are in all.

use std::{iter, mem};

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use crate::name::Name;
use crate::tally::Tally;

/// An ingredient's number, in order of first appearance.
pub type Ingredient = u32;

/// A food's number, in the input's order.
pub type Food = u32;

/// Up to 64 members of a set: the ingredients `64 * index + bit`.
#[derive(Clone, Copy, Debug)]
pub struct Word {
    pub index: u32,
    pub bits: u64,
}

#[derive(Debug)]
pub struct Foods {
    /// Each food's words in turn, in order of index.
    words: Vec<Word>,
    /// Where each food starts in `words`.
    starts: Vec<u32>,
    /// Working space for a dense food: a byte for each ingredient, all zeros between foods.
    marks: Vec<[u8; 64]>,
}

impl Foods {
    pub fn new() -> Self {
        let (words, starts) = (Vec::with_capacity(256), Vec::with_capacity(64));
        Self { words, starts, marks: Vec::with_capacity(8) }
    }

    /// Adds a food with these ingredients, and has the tally number them.
    #[inline(never)]
    pub fn add(&mut self, names: &[Name], tally: &mut Tally) -> Food {
        self.starts.push(self.words.len() as u32);
        if tally.len() / 64 < names.len() {
            self.add_dense(names, tally);
        } else {
            self.add_sparse(names, tally);
        }
        self.starts.len() as Food - 1
    }

    /// Marks a byte for each ingredient, since setting bits would have each wait for the last.
    #[inline(always)]
    fn add_dense(&mut self, names: &[Name], tally: &mut Tally) {
        self.marks.resize((tally.len() + names.len()).div_ceil(64).max(self.marks.len()), [0; 64]);
        let marks = self.marks.as_flattened_mut();
        tally.add_all(names, |ingredient| marks[ingredient as usize] = 1);
        let used = &mut self.marks[..tally.len().div_ceil(64)];
        self.words.extend(used.iter_mut().enumerate().map(|(index, marks)| {
            let marks = mem::replace(marks, [0; 64]);
            let bits = dispatch!(Level::baseline(), simd => {
                u8x64::from_slice(simd, &marks).simd_eq(1).to_bitmask()
            });
            Word { index: index as u32, bits }
        }));
    }

    /// For a food with few of the many ingredients.
    #[inline(never)]
    fn add_sparse(&mut self, names: &[Name], tally: &mut Tally) {
        let mut ingredients = Vec::with_capacity(names.len());
        tally.add_all(names, |ingredient| ingredients.push(ingredient));
        ingredients.sort_unstable();
        self.words.extend(ingredients.chunk_by(|a, b| a / 64 == b / 64).map(|run| Word {
            index: run[0] / 64,
            bits: run.iter().fold(0, |bits, ingredient| bits | 1 << (ingredient % 64)),
        }));
    }

    /// Sets `shared` to the ingredients that are in every one of these foods.
    pub fn intersect(&self, foods: &[Food], shared: &mut Vec<Word>) {
        let sets = foods.iter().map(|&food| self.set(food as usize));
        shared.clear();
        shared.extend_from_slice(sets.clone().min_by_key(|set| set.len()).unwrap_or_default());
        for set in sets {
            shared.iter_mut().for_each(|word| word.bits &= bits_at(set, word.index));
        }
    }

    fn set(&self, food: usize) -> &[Word] {
        let end = self.starts.get(food + 1).map_or(self.words.len(), |&next| next as usize);
        &self.words[self.starts[food] as usize..end]
    }
}

fn bits_at(set: &[Word], index: u32) -> u64 {
    match set.get(index as usize) {
        Some(word) if word.index == index => word.bits,
        _ => set.binary_search_by_key(&index, |word| word.index).map_or(0, |at| set[at].bits),
    }
}

/// The members of a set, in order.
pub fn members(set: &[Word]) -> impl Iterator<Item = Ingredient> {
    set.iter().flat_map(|&Word { index, mut bits }| {
        iter::from_fn(move || {
            let bit = (bits != 0).then(|| bits.trailing_zeros())?;
            bits &= bits - 1;
            Some(64 * index + bit)
        })
    })
}
