//! The message line.

use std::path::PathBuf;

use super::crown::Caution;
use crate::crown::Illegal;
use crate::formats::ReadError;
use crate::record::InvitationError;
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
    FriendsMove,
    NotConnected,
    CoachIsSilent,
    FinishFirst,
    Declined,
    Copied,
    StaleCode,
    OwnCode,
    /// It parts from the stored game after so many moves.
    RewrittenCode(usize),
    BadRecord(ReadError),
    BadInvitation(InvitationError),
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
    NoReplay,
    TenKindsAtMost,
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
        matches!(
            self,
            Self::MachineIsThinking | Self::BotIsPlaying | Self::FriendsMove | Self::NotConnected
        )
    }

    pub fn is_error(&self) -> bool {
        matches!(
            self,
            Self::WrongPosition
                | Self::WrongInput
                | Self::WrongBoard
                | Self::Forbidden(_)
                | Self::RewrittenCode(_)
                | Self::BadRecord(_)
                | Self::BadInvitation(_)
                | Self::Illegal(_)
                | Self::Warnings(_)
        )
    }
}
