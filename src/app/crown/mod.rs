//! The card table.

mod caution;
mod commands;
mod entries;
pub mod lesson;
mod state;
#[cfg(test)]
mod tests;
mod turns;

pub use caution::Caution;
pub use entries::{Act, Entry, LABELS, Zone};
pub use state::CardTable;
