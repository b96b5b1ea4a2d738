//! Names as numbers and foods as bit sets, so that little work is done on text.

mod bit_set;
mod lexicon;
mod scan;
mod tally;

pub use bit_set::{BitSet, BitSets, DenseSet};
pub use lexicon::{Lexicon, Name};
pub use scan::Scanner;
pub use tally::Tally;
