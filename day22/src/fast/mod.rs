//! What makes the rules quick. Only the short cut in `safe_card.rs` depends on what they are.

mod repeat;
mod safe_card;
mod table;

pub use repeat::RepeatWatch;
pub use safe_card::player_1_has_a_safe_card;
pub use table::Table;
