//! A table from each cup to the next, in which a cup is held as the byte offset of its own link.
//!
//! Following a link then needs no multiplication. That matters because each link must be loaded
//! before the next can be found, so the delays add up.

use std::collections::TryReserveError;
use std::iter;
use std::ops::Range;

use prefetch_index::prefetch_index;

/// The size of a link, in bytes.
const LINK: u32 = 4;

/// A cup in a circle, held as the offset of its link in the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cup(u32);

impl Cup {
    /// Label 0, which is in no circle. Its link leads to itself.
    pub const NONE: Self = Self(0);
    /// The highest label that a cup can have. A little above this, offsets would overflow 32 bits.
    pub const MAX_LABEL: u32 = 1_000_000_000;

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

    /// Where this cup's link is in the table.
    #[inline(always)]
    fn link_bytes(self) -> Range<usize> {
        let offset = self.0 as usize;
        offset..offset + LINK as usize
    }
}

const _: () = assert!(Cup::MAX_LABEL < u32::MAX / LINK);

/// A circle of cups: for each, the next one clockwise.
#[derive(Clone, Debug)]
pub struct Links {
    /// The bytes of each label's link, from label 0 up.
    table: Vec<u8>,
    /// The cup that the next move starts from.
    pub current: Cup,
    /// The cup whose label is the number of cups.
    pub highest: Cup,
}

impl Links {
    /// Links for so many cups, each of which leads to the label above it.
    ///
    /// That is not yet a circle: the caller must link the highest cup to another.
    pub fn rising(cups: u32) -> Result<Self, TryReserveError> {
        let mut links = Vec::new();
        links.try_reserve_exact(1 + cups as usize)?;
        links.push(Cup::NONE.0.to_ne_bytes());
        links.extend((1..cups + 1).map(|label| Cup::labelled(label + 1).0.to_ne_bytes()));
        let table = links.into_flattened();
        Ok(Self { table, current: Cup::labelled(1), highest: Cup::labelled(cups) })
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
        let link = self.table[cup.link_bytes()].first_chunk().expect("a link has four bytes");
        Cup(u32::from_ne_bytes(*link))
    }

    /// Makes `next` the cup after `cup`.
    #[inline(always)]
    pub fn link(&mut self, cup: Cup, next: Cup) {
        let link = self.table[cup.link_bytes()].first_chunk_mut().expect("a link has four bytes");
        *link = next.0.to_ne_bytes();
    }

    /// Starts fetching the link of the cup that is so many `labels` above `cup`, if there is one.
    #[inline(always)]
    pub fn prefetch(&self, cup: Cup, labels: u32) {
        prefetch_index(&self.table, cup.0 as usize + (labels * LINK) as usize);
    }
}
