//! The circle of cups, and the rule for one move.

use anyhow::{Context, Result, ensure};

use crate::fast::{Cup, Links};
use crate::labels::{Label, Labels};

/// How many cups a move lifts.
pub const LIFTED: usize = 3;

/// The size of the smallest circle: a current cup, those to lift, and a destination.
pub const MIN_CUPS: u32 = LIFTED as u32 + 2;
/// The size of the largest circle.
pub const MAX_CUPS: u32 = 200_000_000;

const _: () = assert!(MAX_CUPS <= Cup::MAX_LABEL, "a circle may have at most 1,000,000,000 cups");

/// What happened in a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The cup that was current before it.
    pub current: Label,
    /// The cups that followed the current one.
    pub lifted: [Label; LIFTED],
    /// The cup that they were set down after.
    pub destination: Label,
}

/// The cups with these labels, and then those with higher ones until there are `cups`.
pub fn set_out(labels: &Labels, cups: u32) -> Result<Links> {
    let given = labels.count();
    let is_given = |label| labels.as_slice().contains(&label);
    debug_assert!((1..=given).all(is_given), "the labels must be 1 to n, each of them once");
    ensure!(cups >= given, "{cups} cups are too few for the input's {given} labels");
    ensure!(cups <= MAX_CUPS, "{cups} cups are more than the limit of {MAX_CUPS}");
    let mut circle =
        Links::rising(cups).with_context(|| format!("not enough memory for {cups} cups"))?;
    start_with(labels, &mut circle);
    Ok(circle)
}

/// Puts the input's cups first, in a circle whose cups are all in rising order.
fn start_with(labels: &Labels, circle: &mut Links) {
    let given = Vec::from_iter(labels.as_slice().iter().copied().map(Cup::labelled));
    for pair in given.windows(2) {
        circle.link(pair[0], pair[1]);
    }
    let first = given[0];
    let last = given[given.len() - 1];
    if circle.highest.label() > labels.count() {
        // The added cups are already in order, so they only need joining on at each end.
        circle.link(last, Cup::labelled(labels.count() + 1));
        circle.link(circle.highest, first);
    } else {
        circle.link(last, first);
    }
    circle.current = first;
}

/// Makes one move, given the circle's *front*: the current cup, those to lift, and the one after.
///
/// It gives the destination, after which the lifted cups are set down. That is the cup with the
/// next lower label that was not lifted, where below cup 1 comes the highest cup.
#[inline(always)]
pub fn make_move(circle: &mut Links, front: [Cup; LIFTED + 2]) -> Cup {
    let [current, lifted @ .., following] = front;
    let below = |cup: Cup| cup.one_lower().unwrap_or(circle.highest);
    let is_lifted = |cup: Cup| (0..LIFTED).any(|place| lifted[place] == cup);
    let mut destination = below(current);
    while is_lifted(destination) {
        destination = below(destination);
    }

    // Close the gap that the lifted cups leave, and splice them in after the destination.
    circle.link(current, following);
    circle.link(lifted[LIFTED - 1], circle.after(destination));
    circle.link(destination, lifted[0]);
    circle.current = following;
    destination
}
