//! The message line.

use std::path::PathBuf;

use super::crown::Caution;
use crate::crown::Illegal;
use crate::store::Warning;
use crate::tictactoe::Refusal;
use crate::tictactoe::grid::Foul;

/// What the message line says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    WrongPosition,
    WrongInput,
    /// In Ultimate.
    WrongBoard,
    /// In renju.
    Forbidden(Foul),
    MachineIsThinking,
    NothingToResign,
    StepBackFirst,
    Exported(PathBuf),
    NotInTheOpening,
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

impl From<Refusal> for Message {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::OffBoard | Refusal::Taken => Self::WrongPosition,
            Refusal::WrongBoard => Self::WrongBoard,
            Refusal::Forbidden(foul) => Self::Forbidden(foul),
            Refusal::GameOver => Self::GameIsOver,
        }
    }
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
                | Self::Forbidden(_)
                | Self::Illegal(_)
                | Self::Warnings(_)
        )
    }
}
