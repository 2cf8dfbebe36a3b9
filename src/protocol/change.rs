//! What the protocol tells the side that it runs on.

use std::time::Duration;

use crate::record::{Record, SharedGame};

/// Something that follows from what the friend has said. Changes are to be made in their order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// This empty game takes the place of the one on the board.
    NewGame(Box<Record>),
    /// The friend has this much time left. Each side keeps its own time, so that nobody pays for
    /// the network's delay.
    FriendsTime(Duration),
    /// The game now stands like this.
    Game(SharedGame),
    /// The two are in touch again, so the clocks can run.
    Connected,
    /// The friend has said no to this side's question.
    Declined,
}

/// Why a question cannot be asked now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CannotAsk {
    NotConnected,
    GameIsOver,
    GameIsNotOver,
    NothingToUndo,
    NoMoveYet,
}
