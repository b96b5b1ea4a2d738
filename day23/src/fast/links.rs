//! A table from each cup to the next, in which a cup is held as the byte offset of its own link.
//!
//! Following a link then needs no multiplication, which saves one cycle of five on each.
//! With plain labels, the day takes about 10% longer.

use std::collections::TryReserveError;

use prefetch_index::prefetch_index;

/// The size of a link, in bytes.
const LINK: u32 = 4;

/// A cup in a circle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cup(u32);

impl Cup {
    /// Label 0, which is in no circle. Its link leads to itself.
    pub const NONE: Self = Self(0);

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

#[derive(Clone, Debug)]
pub struct Links(Vec<u8>);

impl Links {
    /// Links for so many cups, each of which leads to the label above it.
    pub fn rising(cups: u32) -> Result<Self, TryReserveError> {
        let mut links = Vec::new();
        links.try_reserve_exact(cups as usize + 1)?;
        links.push(Cup::NONE.0.to_ne_bytes());
        links.extend((2..cups + 2).map(|next| Cup::labelled(next).0.to_ne_bytes()));
        Ok(Self(links.into_flattened()))
    }

    #[inline(always)]
    pub fn after(&self, cup: Cup) -> Cup {
        let at = cup.0 as usize;
        Cup(u32::from_ne_bytes(
            *self.0[at..at + LINK as usize].first_chunk().expect("it is a link"),
        ))
    }

    #[inline(always)]
    pub fn link(&mut self, cup: Cup, next: Cup) {
        let at = cup.0 as usize;
        *self.0[at..at + LINK as usize].first_chunk_mut().expect("it is a link") =
            next.0.to_ne_bytes();
    }

    /// Starts fetching the link of the cup that is so many `labels` above `cup`, if there is one.
    #[inline(always)]
    pub fn prefetch(&self, cup: Cup, labels: u32) {
        prefetch_index(&self.0, cup.0 as usize + (labels * LINK) as usize);
    }
}
