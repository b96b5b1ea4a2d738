//! Giving each allergen an ingredient of its own.

use std::collections::VecDeque;

use common::hash::HashMap;

use crate::foods::Ingredient;
use crate::menu::Allergen;

/// Where an allergen is in the list of them.
pub type Place = usize;

/// Settles allergens by elimination, for as long as one has a single candidate left. Where there is
/// a choice, the first by name goes first.
///
/// If only one assignment fits, this finds it. For if every remaining allergen had a second choice,
/// following those would end at a free ingredient or go round a loop, giving another assignment.
pub fn eliminate(allergens: &[Allergen]) -> Vec<(Place, Ingredient)> {
    let mut left = Vec::from_iter(allergens.iter().map(|allergen| allergen.candidates.len()));
    let mut settled = Vec::with_capacity(allergens.len());
    while let Some(place) = left.iter().position(|&count| count == 1) {
        let is_free = |&&one: &&Ingredient| settled.iter().all(|&(_, taken)| taken != one);
        let Some(&holder) = allergens[place].candidates.iter().find(is_free) else { break };
        settled.push((place, holder));
        for (count, allergen) in left.iter_mut().zip(allergens) {
            *count -= usize::from(allergen.candidates.binary_search(&holder).is_ok());
        }
    }
    settled
}

/// One way to give every allergen a candidate of its own.
pub struct Matching<'a> {
    allergens: &'a [Allergen],
    owners: HashMap<Ingredient, Place>,
}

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
    /// move to others, who may ask in turn. Then each allergen along that chain moves.
    fn add(&mut self, newcomer: Place) -> Result<(), Vec<Place>> {
        // For each allergen reached: who wants its ingredient, and which ingredient that is.
        let mut asked_by = HashMap::default();
        let (mut first, mut queue) = (Some(newcomer), VecDeque::new()); // Most need no queue.
        while let Some(mut allergen) = first.take().or_else(|| queue.pop_front()) {
            let candidates = &self.allergens[allergen].candidates;
            if let Some(&free) = candidates.iter().find(|one| !self.owners.contains_key(one)) {
                self.owners.insert(free, allergen);
                while let Some(&(asker, given_up)) = asked_by.get(&allergen) {
                    self.owners.insert(given_up, asker);
                    allergen = asker;
                }
                return Ok(());
            }
            for &candidate in candidates {
                let owner = self.owners[&candidate];
                asked_by.entry(owner).or_insert_with(|| {
                    queue.push_back(owner);
                    (allergen, candidate)
                });
            }
        }
        let mut in_conflict: Vec<_> = asked_by.into_keys().chain([newcomer]).collect();
        in_conflict.sort_unstable();
        Err(in_conflict)
    }

    /// A test of whether some assignment puts an allergen in one of its candidates.
    ///
    /// It does if the candidate is free, or if its owner can move on: through a chain of such moves
    /// that ends at a free ingredient, or at the one which the allergen gives up.
    pub fn feasibility(&self) -> impl Fn(Place, Ingredient) -> bool {
        // `reaches[a][b]` tells whether allergen `a` can move, by a chain that ends with taking the
        // ingredient of `b`. One more row and column stand for all the free ingredients.
        let free = self.allergens.len();
        let owner = move |ingredient| self.owners.get(&ingredient).copied().unwrap_or(free);
        let mut reaches = vec![vec![false; free + 1]; free + 1];
        reaches[free][free] = true;
        for (row, allergen) in reaches.iter_mut().zip(self.allergens) {
            allergen.candidates.iter().for_each(|&candidate| row[owner(candidate)] = true);
        }
        // Warshall's algorithm joins single moves into chains.
        for via in 0..free {
            let onward = reaches[via].clone();
            for row in reaches.iter_mut().filter(|row| row[via]) {
                row.iter_mut().zip(&onward).for_each(|(reach, &further)| *reach |= further);
            }
        }
        move |allergen, candidate| {
            let row = &reaches[owner(candidate)];
            row[free] || row[allergen]
        }
    }
}
