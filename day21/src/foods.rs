//! Foods as sparse bit sets of ingredients.
//!
//! Only the words that have a bit set are kept, so a set is never larger than the food's own list,
//! however many ingredients there are in all.

use std::iter;

/// An ingredient's number.
pub type Ingredient = u32;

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
    /// Where each food starts in `words`, and where the last one ends.
    bounds: Vec<u32>,
    /// A dense set to build the next food in. It is empty between foods.
    scratch: Vec<u64>,
}

impl Foods {
    pub fn new() -> Self {
        Self { words: Vec::with_capacity(256), bounds: vec![0], scratch: Vec::new() }
    }

    /// Adds a food whose ingredients are all below `limit`, and gives its number.
    pub fn add(&mut self, ingredients: &[Ingredient], limit: usize) -> u32 {
        let start = self.words.len();
        self.scratch.resize(limit.div_ceil(64), 0);
        for ingredient in ingredients {
            let (index, bit) = (ingredient / 64, ingredient % 64);
            if self.scratch[index as usize] == 0 {
                self.words.push(Word { index, bits: 0 });
            }
            self.scratch[index as usize] |= 1 << bit;
        }
        self.words[start..].sort_unstable_by_key(|word| word.index);
        for word in &mut self.words[start..] {
            word.bits = std::mem::take(&mut self.scratch[word.index as usize]);
        }
        self.bounds.push(self.words.len() as u32);
        self.bounds.len() as u32 - 2
    }

    /// Sets `shared` to the ingredients that are in every one of these foods.
    pub fn intersect(&self, foods: &[u32], shared: &mut Vec<Word>) {
        let sets = foods.iter().map(|&food| self.set(food as usize));
        shared.clear();
        shared.extend_from_slice(sets.clone().min_by_key(|set| set.len()).unwrap_or_default());
        for set in sets {
            for word in shared.iter_mut() {
                let found = set.binary_search_by_key(&word.index, |other| other.index);
                word.bits &= found.map_or(0, |at| set[at].bits);
            }
        }
    }

    fn set(&self, food: usize) -> &[Word] {
        &self.words[self.bounds[food] as usize..self.bounds[food + 1] as usize]
    }
}

/// The members of a set, in order.
pub fn members(set: &[Word]) -> impl Iterator<Item = Ingredient> + Clone {
    set.iter().flat_map(|&Word { index, mut bits }| {
        iter::from_fn(move || {
            let bit = (bits != 0).then(|| bits.trailing_zeros())?;
            bits &= bits - 1;
            Some(64 * index + bit)
        })
    })
}
