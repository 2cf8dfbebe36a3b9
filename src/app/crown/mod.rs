//! The card table.

mod batch;
mod caution;
mod commands;
mod entries;
pub mod lesson;
mod state;
#[cfg(test)]
mod tests;
mod turns;

pub use batch::Batch;
pub use caution::Caution;
pub use entries::{Act, Entry, HAND_KEYS, MARKET_KEYS, Zone};
pub use state::CardTable;
