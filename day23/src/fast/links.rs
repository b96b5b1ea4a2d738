//! A table from each cup to the next, in which a cup is held as the byte offset of its own link.
//!
//! Following a link then needs no multiplication, which counts since each waits for the last.

use std::collections::TryReserveError;
use std::iter;

use prefetch_index::prefetch_index;

/// The size of a link, in bytes.
const LINK: u32 = 4;

/// A cup in a circle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cup(u32);

impl Cup {
    /// Label 0, which is in no circle. Its link leads to itself.
    pub const NONE: Self = Self(0);
    /// A round number of links whose offsets fit in 32 bits.
    pub const MAX_LABEL: u32 = 4_000_000_000 / LINK;

    pub fn labelled(label: u32) -> Self {
        Self(label * LINK)
    }

    pub fn label(self) -> u32 {
        self.0 / LINK
    }

    /// The cup whose label is one less, unless this is cup 1.
    #[inline(always)]
    pub fn one_lower(self) -> Option<Self> {
        (self.0 > LINK).then(|| Self(self.0 - LINK))
    }

    /// Zero for the same cup. Unlike `==`, this does not let the compiler swap one for the other.
    #[inline(always)]
    pub fn difference(self, other: Self) -> u32 {
        self.0 ^ other.0
    }
}

/// A circle of cups: for each, the next one clockwise.
#[derive(Clone, Debug)]
pub struct Links {
    table: Vec<u8>,
    /// The cup that the next move starts from.
    pub current: Cup,
    /// The cup whose label is the number of cups.
    pub highest: Cup,
}

impl Links {
    /// Links for so many cups, each of which leads to the label above it.
    pub fn rising(cups: u32) -> Result<Self, TryReserveError> {
        let mut links = Vec::new();
        links.try_reserve_exact(cups as usize + 1)?;
        links.push(Cup::NONE.0.to_ne_bytes());
        links.extend((2..cups + 2).map(|next| Cup::labelled(next).0.to_ne_bytes()));
        let (current, highest) = (Cup::labelled(1), Cup::labelled(cups));
        Ok(Self { table: links.into_flattened(), current, highest })
    }

    /// Every label once, clockwise from `first`.
    pub fn clockwise(&self, first: Cup) -> impl Iterator<Item = u32> + Clone {
        let cups = iter::successors(Some(first), |&cup| Some(self.after(cup)));
        cups.map(Cup::label).take(self.highest.label() as usize)
    }

    /// The first `N` cups, clockwise from the current one.
    #[inline(always)]
    pub fn front<const N: usize>(&self) -> [Cup; N] {
        let mut front = [self.current; N];
        for place in 1..N {
            front[place] = self.after(front[place - 1]);
        }
        front
    }

    /// The next cup clockwise.
    #[inline(always)]
    pub fn after(&self, cup: Cup) -> Cup {
        let at = cup.0 as usize;
        let link = self.table[at..at + LINK as usize].first_chunk();
        Cup(u32::from_ne_bytes(*link.expect("it is a link")))
    }

    /// Makes `next` the cup after `cup`.
    #[inline(always)]
    pub fn link(&mut self, cup: Cup, next: Cup) {
        let at = cup.0 as usize;
        *self.table[at..at + LINK as usize].first_chunk_mut().expect("it is a link") =
            next.0.to_ne_bytes();
    }

    /// Starts fetching the link of the cup that is so many `labels` above `cup`, if there is one.
    #[inline(always)]
    pub fn prefetch(&self, cup: Cup, labels: u32) {
        prefetch_index(&self.table, cup.0 as usize + (labels * LINK) as usize);
    }
}
