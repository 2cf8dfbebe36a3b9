//! The card table.

mod batch;
mod caution;
mod command;
mod entries;
mod input;
mod keys;
pub mod lesson;
mod state;
#[cfg(test)]
mod tests;
mod turns;

pub use batch::Batch;
pub use caution::Caution;
pub use command::{PlayCommand, TableCommand, Zone};
pub use entries::{Act, Entry, HAND_KEYS, MARKET_KEYS};
pub use state::CardTable;
