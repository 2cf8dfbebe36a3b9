//! The rules by which two programs keep one game in step.
//!
//! No move or answer is ever sent by itself. Each side sends a whole [`Snapshot`] of how it sees
//! the game, whenever that changes and on every new connection. The [`Peer`] at the other end
//! compares it with its own game, and returns the [`Change`]s that follow, or the [`Violation`]
//! if the snapshot cannot have come from fair play. It knows no screen, socket or clock.
//!
//! A takeback needs consent, and so crosses the network three times:
//!
//! 1. [`Peer::ask`] puts the question, with a new number, into the asker's snapshot.
//! 2. The friend's [`Peer::hear`] finds it there, and keeps it until [`Peer::answer`]. A yes takes
//!    the move back and raises the game's *revision*. Either answer puts the question's number
//!    into the friend's snapshot.
//! 3. The asker's [`Peer::hear`] sees the higher revision. It accepts the shorter game only
//!    because it has asked for that. If it sees the number and no change, the answer was no.
//! 4. The asker's next snapshot shows the friend that both have the same game again.
//!
//! [`Snapshot`]: crate::net::Snapshot

mod change;
mod merge;
mod peer;
mod questions;
#[cfg(test)]
mod tests;
mod violation;

pub use change::{CannotAsk, Change};
pub use peer::{Peer, Status};
#[cfg(doc)]
use violation::Violation;
