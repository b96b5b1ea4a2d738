//! Numbering and counting the ingredients.
//!
//! This is the day's inner loop. Its table starts nearly empty, so the first slot tried is almost
//! always the right one, and that takes far fewer instructions than a `HashMap` does.

use crate::name::Name;

/// An ingredient's number, in order of first appearance.
pub type Ingredient = u32;

const FREE: Ingredient = Ingredient::MAX;

#[derive(Debug)]
pub struct Pantry {
    /// Each ingredient's name, and how many times it has appeared.
    stock: Vec<(Name, u32)>,
    /// From names to ingredients, by open addressing. The length is a power of two.
    slots: Vec<Ingredient>,
}

impl Pantry {
    pub fn new() -> Self {
        Self { stock: Vec::with_capacity(256), slots: vec![FREE; 4096] }
    }

    /// Counts an appearance of each name, and calls `found` with its number.
    #[inline(always)]
    pub fn add(&mut self, names: &[Name], mut found: impl FnMut(Ingredient)) {
        let mut names = names.iter();
        while let Some(name) = self.add_familiar(&mut names, &mut found) {
            found(self.add_any(name));
        }
    }

    /// Goes through the names that are in their first slot, and gives the first that is not.
    #[inline(always)]
    fn add_familiar(
        &mut self,
        names: &mut std::slice::Iter<Name>,
        found: &mut impl FnMut(Ingredient),
    ) -> Option<Name> {
        let (slots, stock) = (&self.slots[..], &mut self.stock[..]);
        for &name in names {
            let ingredient = slots[first_slot(name, slots)];
            match stock.get_mut(ingredient as usize) {
                Some((known, count)) if *known == name => *count += 1,
                _ => return Some(name),
            }
            found(ingredient);
        }
        None
    }

    #[inline(always)]
    fn add_any(&mut self, name: Name) -> Ingredient {
        let slot = self.slot(name);
        let ingredient = self.slots[slot];
        if let Some((_, count)) = self.stock.get_mut(ingredient as usize) {
            *count += 1;
            return ingredient;
        }
        let ingredient = self.stock.len() as Ingredient;
        self.slots[slot] = ingredient;
        self.stock.push((name, 1));
        if 2 * self.stock.len() > self.slots.len() {
            self.grow();
        }
        ingredient
    }

    pub fn len(&self) -> usize {
        self.stock.len()
    }

    pub fn name(&self, ingredient: Ingredient) -> Name {
        self.stock[ingredient as usize].0
    }

    /// How many times an ingredient has appeared.
    pub fn count(&self, ingredient: Ingredient) -> u32 {
        self.stock[ingredient as usize].1
    }

    #[cold]
    fn grow(&mut self) {
        self.slots = vec![FREE; 2 * self.slots.len()];
        for (ingredient, &(name, _)) in (0..).zip(&self.stock) {
            let slot = self.slot(name);
            self.slots[slot] = ingredient;
        }
    }

    /// The slot that holds this name, or the free one where it belongs.
    #[inline(always)]
    fn slot(&self, name: Name) -> usize {
        let mut slot = first_slot(name, &self.slots);
        while self.stock.get(self.slots[slot] as usize).is_some_and(|&(other, _)| other != name) {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }
}

/// Fibonacci hashing: the top bits of the product depend on every byte.
#[inline(always)]
fn first_slot(name: Name, slots: &[Ingredient]) -> usize {
    name.0.wrapping_mul(0x9e37_79b9_7f4a_7c15).swap_bytes() as usize & (slots.len() - 1)
}
