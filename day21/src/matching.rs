//! Giving each allergen an ingredient of its own, even where elimination cannot tell which.

use std::collections::VecDeque;
use std::collections::hash_map::Entry;

use common::hash::HashMap;

use crate::fast::Ingredient;
use crate::menu::{Allergen, Place};

/// One way to give every allergen a candidate of its own.
pub struct Matching<'a> {
    allergens: &'a [Allergen],
    /// The allergen that has each ingredient. Any other ingredient is free.
    owners: HashMap<Ingredient, Place>,
}

/// One allergen's wish for an ingredient that another has.
#[derive(Clone, Copy)]
struct Request {
    asker: Place,
    ingredient: Ingredient,
}

/// The first request that each allergen has had.
type Requests = HashMap<Place, Request>;

impl<'a> Matching<'a> {
    /// Finds a maximum matching by augmenting paths. If it cannot cover every allergen, the error
    /// is a set of allergens that have fewer candidates between them than they number.
    pub fn find(allergens: &'a [Allergen]) -> Result<Self, Vec<Place>> {
        let mut matching = Self { allergens, owners: HashMap::default() };
        matching.owners.reserve(allergens.len());
        for allergen in 0..allergens.len() {
            matching.add(allergen)?;
        }
        Ok(matching)
    }

    /// Finds `newcomer` a free ingredient. If all its candidates are taken, it asks their owners to
    /// move to others, who may ask in turn. If none can move, all those allergens are in conflict.
    fn add(&mut self, newcomer: Place) -> Result<(), Vec<Place>> {
        let mut requests = Requests::default();
        // The newcomer skips the queue. Most find a free candidate, and then it never allocates.
        let mut queue = VecDeque::new();
        let mut next = Some(newcomer);
        while let Some(allergen) = next {
            if let Some(free) = self.free_candidate(allergen) {
                self.move_chain(allergen, free, &requests);
                return Ok(());
            }
            for &ingredient in &self.allergens[allergen].candidates {
                let owner = self.owners[&ingredient];
                if let Entry::Vacant(unasked) = requests.entry(owner) {
                    unasked.insert(Request { asker: allergen, ingredient });
                    queue.push_back(owner);
                }
            }
            next = queue.pop_front();
        }
        let mut in_conflict = Vec::from_iter(requests.into_keys().chain([newcomer]));
        in_conflict.sort_unstable();
        Err(in_conflict)
    }

    fn free_candidate(&self, allergen: Place) -> Option<Ingredient> {
        let mut candidates = self.allergens[allergen].candidates.iter().copied();
        candidates.find(|candidate| !self.owners.contains_key(candidate))
    }

    /// Moves `allergen` to a `free` ingredient. Its asker takes the one that it leaves, and so on.
    fn move_chain(&mut self, mut allergen: Place, free: Ingredient, requests: &Requests) {
        self.owners.insert(free, allergen);
        while let Some(&Request { asker, ingredient }) = requests.get(&allergen) {
            self.owners.insert(ingredient, asker);
            allergen = asker;
        }
    }

    /// A test of whether some assignment puts an allergen in one of its candidates.
    ///
    /// It does if the candidate is free, or if its owner can move on: through a chain of such moves
    /// that ends at a free ingredient, or at the one which the allergen gives up.
    pub fn feasibility(&self) -> impl Fn(Place, Ingredient) -> bool {
        let reaches = join_into_chains(self.single_moves());
        move |allergen, candidate| {
            let owner_reaches = &reaches[self.owner(candidate)];
            owner_reaches[self.nobody()] || owner_reaches[allergen]
        }
    }

    /// A table in which `[a][b]` tells whether allergen `a` could move to an ingredient of `b`.
    fn single_moves(&self) -> Vec<Vec<bool>> {
        let nobody = self.nobody();
        let mut moves = vec![vec![false; nobody + 1]; nobody + 1];
        // An ingredient that is free already needs no move at all.
        moves[nobody][nobody] = true;
        for (place, allergen) in self.allergens.iter().enumerate() {
            for &candidate in &allergen.candidates {
                moves[place][self.owner(candidate)] = true;
            }
        }
        moves
    }

    fn owner(&self, ingredient: Ingredient) -> Place {
        self.owners.get(&ingredient).copied().unwrap_or(self.nobody())
    }

    /// The place after the last allergen's, which stands for the owner of every free ingredient.
    fn nobody(&self) -> Place {
        self.allergens.len()
    }
}

/// Warshall's algorithm: whatever reaches `via` also reaches all that `via` does.
fn join_into_chains(mut reaches: Vec<Vec<bool>>) -> Vec<Vec<bool>> {
    for via in 0..reaches.len() {
        let onward = reaches[via].clone();
        for row in reaches.iter_mut().filter(|row| row[via]) {
            for (reached, &reached_onward) in row.iter_mut().zip(&onward) {
                *reached |= reached_onward;
            }
        }
    }
    reaches
}
