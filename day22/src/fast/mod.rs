//! What makes the rules quick. Only the short cut in `safe_card.rs` depends on what they are, and
//! `premises.rs` checks that they allow it.

mod premises;
mod repeat;
mod safe_card;
mod table;

pub use repeat::RepeatWatch;
pub use safe_card::player_1_is_sure_to_win;
pub use table::Table;
