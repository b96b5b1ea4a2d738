//! Numbering the ingredients and counting them, a food at a time.
//!
//! This is the day's inner loop. Its hash table starts nearly empty, so the first slot tried is
//! almost always the right one, where a standard map would compare a whole group of slots.

use common::hash::fibonacci;

use super::lexicon::Name;

/// An ingredient's number, in order of first appearance.
pub type Ingredient = u32;

/// What a free slot holds. It is past the end of the entries, so looking it up finds none.
const FREE: Ingredient = Ingredient::MAX;

/// Enough that few of a puzzle's 200 ingredients meet in a slot.
const FIRST_SLOTS: usize = 4096;

/// Enough for those ingredients, and the spare entries that a long food needs.
const FIRST_ENTRIES: usize = 512;

/// Every ingredient so far: its number, its name, and where it has appeared.
#[derive(Clone, Debug)]
pub struct Tally {
    /// What is known of each ingredient.
    entries: Vec<Entry>,
    /// From names to ingredients, by open addressing. The length is a power of two.
    slots: Vec<Ingredient>,
    /// How many foods have been counted, which is also the number of the last one.
    foods: u32,
}

#[derive(Clone, Copy, Debug, Default)]
struct Entry {
    name: Name,
    appearances: u32,
    /// The number of the last food that has the ingredient.
    last_food: u32,
}

impl Tally {
    pub fn new() -> Self {
        let entries = Vec::with_capacity(FIRST_ENTRIES);
        Self { entries, slots: vec![FREE; FIRST_SLOTS], foods: 0 }
    }

    /// Counts a food, and adds the numbers of its `names` to `ingredients`.
    #[inline(never)]
    pub fn add_food(&mut self, names: &[Name], ingredients: &mut Vec<Ingredient>) {
        self.foods += 1;
        let food = self.foods;
        let mut known = self.entries.len();

        // With room made first, nothing can move during the loop, so it all stays in registers.
        self.make_room(names.len());
        let slots = self.slots.as_mut_slice();
        let entries = self.entries.as_mut_slice();
        ingredients.extend(names.iter().map(|&name| {
            let slot = find_slot(name, slots, entries);
            let ingredient = slots[slot];
            if let Some(entry) = entries.get_mut(ingredient as usize) {
                entry.appearances += 1;
                entry.last_food = food;
                return ingredient;
            }
            slots[slot] = known as Ingredient;
            entries[known] = Entry { name, appearances: 1, last_food: food };
            known += 1;
            // Reading the number back spares a register, and the loop has none left over.
            slots[slot]
        }));
        self.entries.truncate(known);
    }

    pub fn is_in_last_food(&self, ingredient: Ingredient) -> bool {
        self.entries[ingredient as usize].last_food == self.foods
    }

    pub fn appearances(&self, ingredient: Ingredient) -> u64 {
        self.entries[ingredient as usize].appearances.into()
    }

    pub fn name(&self, ingredient: Ingredient) -> &Name {
        &self.entries[ingredient as usize].name
    }

    /// Adds a spare entry for each of so many `names`, in case all are new, and slots to match.
    #[inline(always)]
    fn make_room(&mut self, names: usize) {
        let most_entries = self.entries.len() + names;
        // With half of the slots free, a search soon comes to one.
        while self.slots.len() < 2 * most_entries {
            self.double_slots();
        }
        self.entries.resize(most_entries, Entry::default());
    }

    #[cold]
    fn double_slots(&mut self) {
        self.slots = vec![FREE; 2 * self.slots.len()];
        for (ingredient, entry) in (0..).zip(&self.entries) {
            let slot = find_slot(entry.name, &self.slots, &self.entries);
            self.slots[slot] = ingredient;
        }
    }
}

/// The slot that holds this name, or the free one where it belongs.
#[inline(always)]
fn find_slot(name: Name, slots: &[Ingredient], entries: &[Entry]) -> usize {
    // Reversing the bytes brings the well-mixed high ones down to where the mask keeps them.
    let hash = fibonacci(u64::from_le_bytes(name.0)).swap_bytes();
    let mut slot = hash as usize;
    loop {
        slot &= slots.len() - 1;
        let entry = entries.get(slots[slot] as usize);
        if entry.is_none_or(|entry| entry.name == name) {
            return slot;
        }
        slot += 1;
    }
}
