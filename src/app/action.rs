//! What goes into the reducer and what comes out.

use std::time::Duration;

use super::{Command, Key, ShelfKind};
use crate::record::{Dated, Finished, GameId, Record, Statistics};
use crate::settings::{Setting, Settings};
use crate::store::Warning;
use crate::tictactoe::engine::Level;
use crate::tictactoe::{Board, Cell};

/// Something that happened.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Key(Key),
    /// A click on something that stands for this command.
    Click(Command),
    /// The answer to [`Effect::Think`].
    MachineMoved {
        ticket: Ticket,
        cell: Cell,
    },
    /// The page on top scrolls this many rows at most. Only drawing can know that.
    ScrollEnds(usize),
    /// The answer to [`Errand::List`], from the oldest game.
    Listed {
        kind: ShelfKind,
        games: Vec<Dated<Record>>,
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
        question: Question,
        pause: Duration,
    },
    Store(Errand),
    Quit,
}

/// Work for the store. Errands are run in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Errand {
    Save(Record),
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
}

/// A position put to the machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    pub ticket: Ticket,
    pub board: Board,
    pub level: Level,
    pub seed: u64,
}

impl Question {
    pub fn answer(self) -> Option<Action> {
        let cell = self.level.choose(self.board, self.seed)?;
        Some(Action::MachineMoved { ticket: self.ticket, cell })
    }
}

/// Ties an answer to its question, so that one meant for an abandoned position is dropped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(u64);

impl Ticket {
    pub(super) fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

/// What the message line says. It lasts until the next valid key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    WrongPosition,
    WrongInput,
    /// The menu changed something that cannot change in the middle of a game.
    AppliesToNextGame,
    /// An unfinished game has left the board, and can be continued.
    GameKept,
    GameIsOver,
    NothingToUndo,
    NothingToRedo,
    NothingToReview,
    NoMistakes,
    Warnings(Vec<Warning>),
}

impl Notice {
    pub fn is_error(&self) -> bool {
        matches!(self, Self::WrongPosition | Self::WrongInput | Self::Warnings(_))
    }
}
