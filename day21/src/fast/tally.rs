//! Numbering names in order of first appearance, and counting them.
//!
//! This is the day's inner loop. The table starts nearly empty, so the first slot tried is almost
//! always the right one.
//!
//! With an `FxHashMap` in its place, the day takes 1.5 times as long.

use std::slice;

use super::lexicon::Name;

const FREE: u32 = u32::MAX;

#[derive(Clone, Debug)]
pub struct Tally {
    /// By number: each name, and how many times it has appeared.
    entries: Vec<(Name, u32)>,
    /// From names to numbers, by open addressing. The length is a power of two.
    slots: Vec<u32>,
}

impl Tally {
    /// A tally that is quickest for up to so many names, and grows to take more.
    pub fn expecting(names: usize) -> Self {
        let slots = vec![FREE; (16 * names).next_power_of_two()];
        Self { entries: Vec::with_capacity(names), slots }
    }

    /// Counts an appearance of each name, and calls `found` with its number.
    #[inline(always)]
    pub fn add_all(&mut self, names: &[Name], mut found: impl FnMut(u32)) {
        let mut names = names.iter();
        while let Some(name) = self.add_until_miss(&mut names, &mut found) {
            found(self.add(name));
        }
    }

    /// Goes through the names that are in their first slot, and gives the first that is not. The
    /// table cannot grow in this loop, so its address and length stay in registers. That saves 15%.
    #[inline(always)]
    fn add_until_miss(
        &mut self,
        names: &mut slice::Iter<Name>,
        found: &mut impl FnMut(u32),
    ) -> Option<Name> {
        let (slots, entries) = (&self.slots[..], &mut self.entries[..]);
        for &name in names {
            let number = slots[first_slot(name, slots)];
            match entries.get_mut(number as usize) {
                Some((known, count)) if *known == name => *count += 1,
                _ => return Some(name),
            }
            found(number);
        }
        None
    }

    /// Counts an appearance of a name, and gives its number.
    #[inline(always)]
    pub fn add(&mut self, name: Name) -> u32 {
        let slot = self.slot(name);
        if let Some((_, count)) = self.entries.get_mut(self.slots[slot] as usize) {
            *count += 1;
            return self.slots[slot];
        }
        let number = self.entries.len() as u32;
        self.slots[slot] = number;
        self.entries.push((name, 1));
        if 2 * self.entries.len() > self.slots.len() {
            self.grow();
        }
        number
    }

    /// How many different names there are.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn name(&self, number: u32) -> &Name {
        &self.entries[number as usize].0
    }

    pub fn count(&self, number: u32) -> u32 {
        self.entries[number as usize].1
    }

    #[cold]
    fn grow(&mut self) {
        self.slots = vec![FREE; 2 * self.slots.len()];
        for (number, &(name, _)) in (0..).zip(&self.entries) {
            let slot = self.slot(name);
            self.slots[slot] = number;
        }
    }

    /// The slot that holds this name, or the free one where it belongs.
    #[inline(always)]
    fn slot(&self, name: Name) -> usize {
        let mut slot = first_slot(name, &self.slots);
        while self.entries.get(self.slots[slot] as usize).is_some_and(|&(other, _)| other != name) {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }
}

/// Fibonacci hashing. Only the product's high bytes depend on every byte of the name, so reversing
/// the bytes brings the best-mixed ones down to where the mask keeps them.
#[inline(always)]
fn first_slot(name: Name, slots: &[u32]) -> usize {
    let mixed = u64::from_le_bytes(name.0).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    mixed.swap_bytes() as usize & (slots.len() - 1)
}
