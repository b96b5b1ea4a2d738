//! Names as integers, and loops over them with few branches for the CPU to guess wrongly.

mod lexicon;
mod plain_names;
mod tally;

pub use lexicon::{Lexicon, Name};
pub use plain_names::*;
pub use tally::Tally;

/// Like `Vec::retain`, but with no branch on `keep`, which would be hard to predict.
pub fn retain<T: Copy>(list: &mut Vec<T>, keep: impl Fn(T) -> bool) {
    let (items, mut kept) = (&mut list[..], 0);
    for place in 0..items.len() {
        let item = items[place];
        items[kept] = item;
        kept += usize::from(keep(item));
    }
    list.truncate(kept);
}
