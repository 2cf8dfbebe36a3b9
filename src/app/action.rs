//! What goes into the reducer and what comes out.

use std::time::Duration;

use super::crown::Caution;
use super::{Command, Key, Lane, Query, ShelfKind, Ticket};
use crate::crown::Illegal;
use crate::crown::bots::search::Advice;
use crate::record::{Dated, Finished, GameId, Saved, Statistics};
use crate::settings::{Setting, Settings};
use crate::store::Warning;
use crate::tictactoe::Spot;
use crate::tictactoe::advisor::{Analysis, Verdict};

/// Something that happened.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Key(Key),
    /// A whole label, as line mode reads it.
    Label(String),
    /// A click on something that stands for this command.
    Click(Command),
    /// The answer to [`Effect::Think`].
    MachineMoved {
        ticket: Ticket,
        spot: Spot,
    },
    Advised {
        ticket: Ticket,
        analysis: Analysis,
    },
    Reviewed {
        ticket: Ticket,
        verdicts: Vec<Verdict>,
    },
    /// The same at the card table.
    BotAnswered {
        ticket: Ticket,
        advice: Advice,
    },
    /// The page on top scrolls this many rows at most. Only drawing can know that.
    ScrollEnds(usize),
    /// The answer to [`Errand::List`], from the oldest game.
    Listed {
        kind: ShelfKind,
        games: Vec<Dated<Saved>>,
        now: u64,
    },
    /// The answer to [`Errand::Count`].
    Counted(Box<Statistics>),
    Warned(Vec<Warning>),
}

/// Something that the reducer wants done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Choose the machine's move, and answer no sooner than `pause` from now.
    Think {
        query: Query,
        pause: Duration,
    },
    /// The answer to the last query in this lane is no longer wanted.
    CallOff(Lane),
    Store(Errand),
    Quit,
}

/// Work for the store. Errands are run in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Errand {
    Save(Saved),
    Discard(GameId),
    /// An unfinished game goes on under a new id.
    Supersede {
        old: GameId,
        new: GameId,
    },
    /// Move a game from the unfinished ones to the history.
    Record(Finished),
    Remember(Setting, Settings),
    List(ShelfKind),
    Count,
    NoteCrownVisit,
}

/// What the message line says. It lasts until the next valid key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    WrongPosition,
    WrongInput,
    /// In Ultimate.
    WrongBoard,
    MachineIsThinking,
    /// The menu changed something that cannot change in the middle of a game.
    AppliesToNextGame,
    /// An unfinished game has left the board, and can be continued.
    GameKept,
    GameIsOver,
    NothingToUndo,
    NothingToRedo,
    NothingToReview,
    NoMistakes,
    Illegal(Illegal),
    Caution(Caution),
    BotIsPlaying,
    NoTerritories,
    FollowTheGuide,
    CannotUndoFurther,
    Warnings(Vec<Warning>),
}

impl Notice {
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
