//! Names as integers, and loops over them with few branches for the CPU to guess wrongly.

mod lexicon;
mod plain_names;
mod scan;
mod tally;

pub use lexicon::{Lexicon, Name};
pub use plain_names::plain_names;
#[cfg(feature = "testing")]
pub use scan::VECTOR_LEVEL;
pub use tally::{Ingredient, Tally};

/// Like `Vec::retain`, but with no branch on `keep`, which would be hard to predict.
///
/// Every item is copied to the end of those kept so far. If it is not kept, the next overwrites it.
pub fn retain<T: Copy>(list: &mut Vec<T>, keep: impl Fn(T) -> bool) {
    let items = list.as_mut_slice();
    let mut kept = 0;
    for place in 0..items.len() {
        let item = items[place];
        items[kept] = item;
        kept += usize::from(keep(item));
    }
    list.truncate(kept);
}
