//! The message line.

use super::crown::Caution;
use crate::crown::Illegal;
use crate::store::Warning;

/// What the message line says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    WrongPosition,
    WrongInput,
    /// In Ultimate.
    WrongBoard,
    MachineIsThinking,
    /// An unfinished game has left the board, and can be continued.
    GameKept,
    GameIsOver,
    NothingToUndo,
    NothingToRedo,
    NothingToReview,
    NoMistakes,
    NoWinToShow,
    NoMistakesDue,
    Illegal(Illegal),
    Caution(Caution),
    BotIsPlaying,
    NoTerritories,
    FollowTheGuide,
    CannotUndoFurther,
    Warnings(Vec<Warning>),
}

impl Message {
    /// Whether it stops being true when the user's turn comes.
    pub(super) fn asks_to_wait(&self) -> bool {
        matches!(self, Self::MachineIsThinking | Self::BotIsPlaying)
    }

    pub fn is_error(&self) -> bool {
        matches!(
            self,
            Self::WrongPosition
                | Self::WrongInput
                | Self::WrongBoard
                | Self::Illegal(_)
                | Self::Warnings(_)
        )
    }
}
