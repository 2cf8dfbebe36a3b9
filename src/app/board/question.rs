//! Questions that wait for a yes or a no.

use crate::boards::Player;
use crate::net::Ask;

/// An end to the game that a side at this keyboard has proposed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proposal {
    Resignation(Player),
    Draw(Player),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Proposed(Proposal),
    /// A friend on the network asks for this.
    FromFriend(Ask),
}
