//! The friend, in a game with somebody elsewhere.

use super::turn::Turn;
use crate::protocol::Peer;

#[derive(Clone, Debug)]
pub enum Friend {
    OnNetwork(Box<Peer>),
    /// The moves go back and forth as codes, in any chat.
    ByMessage {
        /// Whether there is a new code to send.
        has_replied: bool,
    },
}

impl Friend {
    pub fn peer(&self) -> Option<&Peer> {
        match self {
            Self::OnNetwork(peer) => Some(peer),
            Self::ByMessage { .. } => None,
        }
    }

    pub fn peer_mut(&mut self) -> Option<&mut Peer> {
        match self {
            Self::OnNetwork(peer) => Some(peer),
            Self::ByMessage { .. } => None,
        }
    }

    /// Is told that this side has changed the game, and whose turn that has made it.
    pub fn note_own_change(&mut self, turn: Turn) {
        match self {
            Self::OnNetwork(peer) => peer.note_own_change(),
            Self::ByMessage { has_replied } => {
                *has_replied = matches!(turn, Turn::Friend(_) | Turn::Over(_));
            }
        }
    }
}
