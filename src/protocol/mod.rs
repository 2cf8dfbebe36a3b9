//! The rules by which two programs keep one game in step.
//!
//! No move or answer is ever sent by itself. Each side sends a whole [`Snapshot`] of how it sees
//! the game, whenever that changes and on every new connection. The [`Peer`] at the other end
//! compares it with its own game, and returns the [`Change`]s that follow, or the [`Violation`]
//! if the snapshot cannot have come from fair play. It knows no screen, socket or clock.
//!
//! A takeback needs consent, and so takes three snapshots:
//!
//! 1. The asker's has the question, which [`Peer::ask`] has given a new id. The friend's
//!    [`Peer::hear`] finds it there, and keeps it until [`Peer::answer`].
//! 2. The friend's has the id of the question that was answered. After a yes it also has the
//!    shorter game, under a higher *revision*. The asker's [`Peer::hear`] accepts that only because
//!    it has asked for a takeback. If it finds the id and no change, the answer was no.
//! 3. The asker's next one shows the friend that both have the same game again.
//!
//! Three more rules keep the two stories the same through kills and restarts:
//!
//! - A side saves what a snapshot says before it sends it, its own questions included.
//! - A game stays saved after its result for as long as it [has loose ends](Peer::has_loose_ends).
//! - Each side alone says how much time it has left.
//!
//! [`Snapshot`]: crate::net::Snapshot

mod change;
mod merge;
mod peer;
mod questions;
#[cfg(test)]
mod tests;
mod times;
mod violation;

pub use change::{CannotAsk, Change};
pub use peer::{Peer, Status};
#[cfg(doc)]
use violation::Violation;
