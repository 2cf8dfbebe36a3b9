//! The types inside a [`Game`](super::Game), for the store alone. Everything else reads a game
//! through a [`View`](super::View), which hides what a seat may not see.

pub use super::domain::Domain;
pub use super::field::DeckCard;
pub use super::market::Market;
pub use super::step::{OpponentEffect, Step, TurnEffect};
pub use super::table::{Player, Table, Turn};
