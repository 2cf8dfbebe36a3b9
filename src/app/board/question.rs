//! Questions that wait for a yes or a no.

use super::command::BoardCommand;
use crate::boards::Player;
use crate::record::Ask;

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

impl Question {
    /// Whether a command may be given while this is asked. A friend cannot hold up play with a
    /// question: a move declines it.
    pub(super) fn allows(self, command: BoardCommand) -> bool {
        match command {
            BoardCommand::Answer { .. } | BoardCommand::ReadBoard | BoardCommand::Quit => true,
            BoardCommand::Pick(_) | BoardCommand::Choose(_) => {
                matches!(self, Self::FromFriend(_))
            }
            _ => false,
        }
    }
}
