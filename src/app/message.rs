//! The message line.

use std::path::PathBuf;

use crate::boards::Refusal;
use crate::boards::grid::Foul;
use crate::crown::{Card, Illegal};
use crate::interchange::ReadError;
use crate::record::InvitationError;
use crate::store::Warning;

/// What the message line says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    WrongPosition,
    WrongInput,
    /// In Ultimate, the small board is not open to play.
    WrongBoard,
    /// In renju, Black may not take the point.
    Forbidden(Foul),
    MachineIsThinking,
    NothingToResign,
    FriendsMove,
    NotConnected,
    NoCoachWithFriend,
    FinishFirst,
    Declined,
    Copied,
    CopiedResult,
    StaleCode,
    OwnCode,
    /// The code that is to be sent was given as the reply to it.
    OwnCodeAsReply,
    /// A code parts from the stored game after so many moves.
    RewrittenCode(usize),
    BadRecord(ReadError),
    BadInvitation(InvitationError),
    StepBackFirst,
    OfRecord(Notice),
    AgainToDeleteMoves(usize),
    Exported(PathBuf),
    CoachWaitsForColours,
    /// An unfinished game has left the board, and can be continued.
    GameKept,
    GameIsOver,
    NothingToUndo,
    NothingToRedo,
    NothingToReview,
    AgainToDelete,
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

    pub(super) fn refuses_a_move(&self) -> bool {
        matches!(self, Self::WrongPosition | Self::WrongBoard | Self::Forbidden(_))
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

/// What has come of a command about a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "kebab-case")]
pub enum Notice {
    NoVariation,
    IsMainLine,
    /// A line that breaks the rules, or a record at its limits, takes no more moves.
    CannotAdd,
    CannotPromote,
    NoMoveToDelete,
    ReviewIsNotDone,
    ReviewKept,
}

/// Why an act at the card table is probably not meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "kebab-case")]
pub enum Caution {
    CanPlay(Card),
    CanSet(Card),
    CanBuy,
    /// Setting would give up the coins that have been gathered.
    ForfeitsBuying,
    /// Backing cannot be undone, and would take so many Farming Villages into the domain.
    MovesVillages(usize),
    /// This card works on territories in hand, or must come before them.
    WantsTerritories(Card),
    /// The same, but some of them must be played first to pay for it.
    NeedsCoins(Card),
    /// This card would end the chain while a territory is still in hand.
    StrandsTerritory(Card),
}
