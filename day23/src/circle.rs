//! The circle of cups, and the rule for one move.

use std::{fmt, iter};

use anyhow::{Context, Result, ensure};
use prefetch_index::prefetch_index;

use crate::Labels;

/// The size of the largest circle.
pub const MAX_CUPS: u32 = 200_000_000;

/// The size of a link, in bytes.
const LINK: u32 = 4;

/// A cup, held as the byte offset of its link: that saves a cycle in five when following links.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cup(u32);

impl Cup {
    /// Label 0, which is in no circle. Its link leads to itself.
    pub const NONE: Self = Self(0);

    fn labelled(label: u32) -> Self {
        Self(label * LINK)
    }

    pub fn label(self) -> u32 {
        self.0 / LINK
    }

    /// `cups.contains(&self)`, without a branch for each cup.
    #[inline]
    pub fn is_among(self, cups: &[Self]) -> bool {
        cups.iter().fold(false, |found, &cup| found | (cup == self))
    }
}

impl fmt::Display for Cup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.label().fmt(f)
    }
}

/// The five cups that a move passes: the current one, the three it lifts, and the next current.
pub type Front = [Cup; 5];

pub struct Circle {
    /// For each cup, the next one clockwise.
    links: Vec<u8>,
    current: Cup,
    highest: Cup,
}

impl Circle {
    /// The cups with these labels, and then those with higher ones until there are `cups`.
    pub fn new(labels: &Labels, cups: u32) -> Result<Self> {
        let given = labels.count();
        ensure!(cups >= given, "{cups} cups are too few for the input's {given} labels");
        ensure!(cups <= MAX_CUPS, "{cups} cups are more than the limit of {MAX_CUPS}");
        let mut links = Vec::new();
        links
            .try_reserve_exact(cups as usize + 1)
            .with_context(|| format!("not enough memory for {cups} cups"))?;
        links.extend((1..cups + 2).map(|next| Cup::labelled(next).0.to_ne_bytes()));

        let labels = labels.as_slice().iter().copied();
        let order: Vec<_> = labels.chain((given + 1..=cups).take(1)).map(Cup::labelled).collect();
        let highest = Cup::labelled(cups);
        let mut circle = Self { links: links.into_flattened(), current: order[0], highest };
        order.windows(2).for_each(|pair| circle.link(pair[0], pair[1]));
        circle.link(if cups > given { highest } else { order[order.len() - 1] }, order[0]);
        circle.link(Cup::NONE, Cup::NONE);
        Ok(circle)
    }

    pub fn size(&self) -> u32 {
        self.highest.label()
    }

    pub fn current(&self) -> Cup {
        self.current
    }

    #[inline]
    pub fn next(&self, cup: Cup) -> Cup {
        let at = cup.0 as usize;
        let mut link = [0; LINK as usize];
        link.copy_from_slice(&self.links[at..at + LINK as usize]);
        Cup(u32::from_ne_bytes(link))
    }

    #[inline]
    fn link(&mut self, cup: Cup, next: Cup) {
        let at = cup.0 as usize;
        self.links[at..at + LINK as usize].copy_from_slice(&next.0.to_ne_bytes());
    }

    /// Starts fetching the link of the cup that is so many `labels` above `cup`, if there is one.
    #[inline]
    pub fn prefetch(&self, cup: Cup, labels: u32) {
        prefetch_index(&self.links, (cup.0 as usize).wrapping_add((labels * LINK) as usize));
    }

    /// Every cup once, clockwise from `first`.
    pub fn clockwise(&self, first: Cup) -> impl Iterator<Item = Cup> + Clone {
        iter::successors(Some(first), |&cup| Some(self.next(cup))).take(self.size() as usize)
    }

    pub fn after_cup_1(&self) -> impl Iterator<Item = Cup> + Clone {
        self.clockwise(Cup::labelled(1)).skip(1)
    }

    #[inline]
    pub fn front(&self) -> Front {
        let first = self.next(self.current);
        let second = self.next(first);
        let third = self.next(second);
        [self.current, first, second, third, self.next(third)]
    }

    /// Whether `guess` equals [`front`](Self::front), found with no load waiting for another.
    #[inline]
    pub fn has_front(&self, guess: &Front) -> bool {
        // With `==`, the compiler would swap each guess for its link, and bring back the waiting.
        let wrong = |i: usize| self.next(guess[i]).0 ^ guess[i + 1].0;
        (self.current.0 ^ guess[0].0) | wrong(0) | wrong(1) | wrong(2) | wrong(3) == 0
    }

    /// Makes one move, given the circle's [`front`](Self::front), and gives its destination.
    #[inline]
    pub fn make_move(&mut self, [current, first, second, third, next]: Front) -> Cup {
        let mut destination = self.below(current);
        while destination == first || destination == second || destination == third {
            destination = self.below(destination);
        }
        self.link(current, next);
        self.link(third, self.next(destination));
        self.link(destination, first);
        self.current = next;
        destination
    }

    #[inline]
    fn below(&self, cup: Cup) -> Cup {
        if cup.0 == LINK { self.highest } else { Cup(cup.0 - LINK) }
    }
}
