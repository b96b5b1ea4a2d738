//! The circle of cups, and the rule for one move.

use std::iter;

use anyhow::{Context, Result, ensure};

use crate::fast::links::{Cup, Links};
use crate::labels::{Label, Labels};

/// The size of the largest circle.
pub const MAX_CUPS: u32 = 200_000_000;

/// What happened in a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The cup that was current before it.
    pub current: Label,
    /// The three cups that followed the current one.
    pub lifted: [Label; 3],
    /// The cup that they were set down after.
    pub destination: Label,
}

/// The five cups that a move starts from: the current one, the three to lift, and the one after.
pub type Front = [Cup; 5];

/// The cups in their order, and which of them is current.
#[derive(Clone, Debug)]
pub struct Circle {
    /// For each cup, the next one clockwise.
    pub links: Links,
    /// The cup that the next move starts from.
    pub current: Cup,
    highest: Cup,
}

impl Circle {
    /// The cups with these labels, and then those with higher ones until there are `cups`.
    pub fn new(labels: &Labels, cups: u32) -> Result<Self> {
        let given = labels.count();
        ensure!(cups >= given, "{cups} cups are too few for the input's {given} labels");
        ensure!(cups <= MAX_CUPS, "{cups} cups are more than the limit of {MAX_CUPS}");
        let mut links =
            Links::rising(cups).with_context(|| format!("not enough memory for {cups} cups"))?;

        // The added cups are already in order, so they only need joining on at each end.
        let first_added = (cups > given).then_some(given + 1);
        let order = labels.as_slice().iter().copied().chain(first_added);
        let order = Vec::from_iter(order.map(Cup::labelled));
        order.windows(2).for_each(|pair| links.link(pair[0], pair[1]));
        let (first, highest) = (order[0], Cup::labelled(cups));
        let last = if cups > given { highest } else { order[order.len() - 1] };
        links.link(last, first);
        Ok(Self { links, current: first, highest })
    }

    /// How many cups there are.
    pub fn size(&self) -> u32 {
        self.highest.label()
    }

    /// Every cup once, clockwise from `first`.
    pub fn clockwise(&self, first: Cup) -> impl Iterator<Item = Cup> + Clone {
        iter::successors(Some(first), |&cup| Some(self.links.after(cup))).take(self.size() as usize)
    }

    /// The current cup and the four after it.
    #[inline]
    pub fn front(&self) -> Front {
        let first = self.links.after(self.current);
        let second = self.links.after(first);
        let third = self.links.after(second);
        [self.current, first, second, third, self.links.after(third)]
    }

    /// Makes one move, given the circle's [`front`](Self::front).
    ///
    /// Every move is made here, `fast/`'s too. That only finds the front sooner, and relies for its
    /// speed on cups being lifted nowhere but after the current one.
    #[inline]
    pub fn make_move(&mut self, [current, first, second, third, following]: Front) -> Move {
        let below = |cup: Cup| cup.one_lower().unwrap_or(self.highest);
        let mut destination = below(current);
        while destination == first || destination == second || destination == third {
            destination = below(destination);
        }
        self.links.link(current, following);
        self.links.link(third, self.links.after(destination));
        self.links.link(destination, first);
        self.current = following;

        let lifted = [first.label(), second.label(), third.label()];
        Move { current: current.label(), lifted, destination: destination.label() }
    }
}
