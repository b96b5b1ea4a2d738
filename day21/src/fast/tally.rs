//! Numbering the ingredients and counting them, a food at a time.
//!
//! This is the day's inner loop. Its hash table starts nearly empty, so the first slot tried is
//! almost always the right one, where a standard map would compare a whole group of slots.

use super::lexicon::Name;

/// An ingredient's number, in order of first appearance.
type Number = u32;

const FREE: Number = Number::MAX;

/// Enough that few of a puzzle's ingredients meet in a slot. There are more when half are in use.
const FIRST_SLOTS: usize = 4096;

#[derive(Clone, Debug)]
pub struct Tally {
    /// What is known of each ingredient.
    entries: Vec<Entry>,
    /// From names to ingredients, by open addressing. The length is a power of two.
    slots: Vec<Number>,
    foods: u32,
}

#[derive(Clone, Copy, Debug, Default)]
struct Entry {
    name: Name,
    appearances: u32,
    last_food: u32,
}

impl Tally {
    pub fn new() -> Self {
        Self { entries: Vec::with_capacity(512), slots: vec![FREE; FIRST_SLOTS], foods: 0 }
    }

    /// Counts a food, and adds the numbers of its `names` to `ingredients`.
    #[inline(never)]
    pub fn add_food(&mut self, names: &[Name], ingredients: &mut Vec<Number>) {
        self.foods += 1;
        while self.slots.len() < 2 * (self.entries.len() + names.len()) {
            self.grow();
        }
        // With room made first, nothing can move during the loop, so it all stays in registers.
        let (mut known, last_food) = (self.entries.len(), self.foods);
        self.entries.resize(known + names.len(), Entry::default());
        let (slots, entries) = (&mut self.slots[..], &mut self.entries[..]);
        ingredients.extend(names.iter().map(|&name| {
            let slot = slot(name, slots, entries);
            let ingredient = slots[slot];
            if let Some(entry) = entries.get_mut(ingredient as usize) {
                (entry.appearances, entry.last_food) = (entry.appearances + 1, last_food);
                return ingredient;
            }
            (slots[slot], entries[known]) =
                (known as Number, Entry { name, appearances: 1, last_food });
            known += 1;
            slots[slot]
        }));
        self.entries.truncate(known);
    }

    pub fn is_in_last_food(&self, ingredient: Number) -> bool {
        self.entries[ingredient as usize].last_food == self.foods
    }

    pub fn appearances(&self, ingredient: Number) -> u64 {
        self.entries[ingredient as usize].appearances.into()
    }

    pub fn name(&self, ingredient: Number) -> &Name {
        &self.entries[ingredient as usize].name
    }

    #[cold]
    fn grow(&mut self) {
        self.slots = vec![FREE; 2 * self.slots.len()];
        for (ingredient, entry) in (0..).zip(&self.entries) {
            let slot = slot(entry.name, &self.slots, &self.entries);
            self.slots[slot] = ingredient;
        }
    }
}

/// The slot that holds this name, or the free one where it belongs.
#[inline(always)]
fn slot(name: Name, slots: &[Number], entries: &[Entry]) -> usize {
    // Fibonacci hashing. Only the product's high bytes depend on every byte of the name, so
    // reversing the bytes brings the best-mixed ones down to where the mask keeps them.
    let mut slot =
        u64::from_le_bytes(name.0).wrapping_mul(0x9e37_79b9_7f4a_7c15).swap_bytes() as usize;
    loop {
        slot &= slots.len() - 1;
        if entries.get(slots[slot] as usize).is_none_or(|entry| entry.name == name) {
            return slot;
        }
        slot += 1;
    }
}
