//! Giving each allergen an ingredient of its own. Everything here is numbers, with no names.

use std::collections::VecDeque;

use common::hash::HashMap;

use crate::foods::{Allergen, Ingredient};

/// Each allergen's candidates, in rising order.
pub type Shortlists = [Vec<Ingredient>];

/// Settles allergens by elimination, for as long as one has a single candidate left. Where there is
/// a choice, the first by name goes first.
///
/// If only one assignment fits, this finds it. For if every remaining allergen had a second choice,
/// following those would end at a free ingredient or go round a loop, giving another assignment.
pub fn eliminate(candidates: &Shortlists) -> Vec<(Allergen, Ingredient)> {
    let mut left: Vec<usize> = candidates.iter().map(Vec::len).collect();
    let mut settled: Vec<(Allergen, Ingredient)> = Vec::with_capacity(candidates.len());
    while let Some(allergen) = left.iter().position(|&count| count == 1) {
        let is_free =
            |&&candidate: &&Ingredient| settled.iter().all(|&(_, taken)| taken != candidate);
        let Some(&holder) = candidates[allergen].iter().find(is_free) else { break };
        settled.push((allergen, holder));
        for (count, list) in left.iter_mut().zip(candidates) {
            *count -= usize::from(list.binary_search(&holder).is_ok());
        }
    }
    settled
}

/// One way to give every allergen a candidate of its own.
pub struct Matching<'a> {
    candidates: &'a Shortlists,
    owners: HashMap<Ingredient, Allergen>,
}

impl<'a> Matching<'a> {
    /// Finds a maximum matching by augmenting paths. If it cannot cover every allergen, the error
    /// is a set of allergens that have fewer candidates between them than they number.
    pub fn find(candidates: &'a Shortlists) -> Result<Self, Vec<Allergen>> {
        let mut matching = Self { candidates, owners: HashMap::default() };
        for allergen in 0..candidates.len() {
            matching.add(allergen)?;
        }
        Ok(matching)
    }

    /// Finds `newcomer` a free ingredient. If all its candidates are taken, it asks their owners to
    /// move to others, who may ask in turn. Then each allergen along that chain moves.
    fn add(&mut self, newcomer: Allergen) -> Result<(), Vec<Allergen>> {
        // For each allergen reached: who wants its ingredient, and which ingredient that is.
        let mut asked_by = HashMap::default();
        let mut queue = VecDeque::from([newcomer]);
        while let Some(mut allergen) = queue.pop_front() {
            for &candidate in &self.candidates[allergen] {
                let Some(&owner) = self.owners.get(&candidate) else {
                    self.owners.insert(candidate, allergen);
                    while let Some(&(asker, given_up)) = asked_by.get(&allergen) {
                        self.owners.insert(given_up, asker);
                        allergen = asker;
                    }
                    return Ok(());
                };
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
    pub fn feasibility(&self) -> impl Fn(Allergen, Ingredient) -> bool {
        // `reaches[a][b]` tells whether allergen `a` can move, by a chain that ends with taking the
        // ingredient of `b`. One more row and column stand for all the free ingredients.
        let free = self.candidates.len();
        let owner = move |ingredient| self.owners.get(&ingredient).copied().unwrap_or(free);
        let mut reaches = vec![vec![false; free + 1]; free + 1];
        reaches[free][free] = true;
        for (row, list) in reaches.iter_mut().zip(self.candidates) {
            list.iter().for_each(|&candidate| row[owner(candidate)] = true);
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
