//! A game of either kind, as the store hands it over.

use super::{BoardSummary, CrownRecord, CrownSummary, GameId, Ids, Record};
use crate::settings::GameKind;

/// An unfinished game of either kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Saved {
    TicTacToe(Record),
    Crown(Box<CrownRecord>),
}

impl Saved {
    pub fn id(&self) -> GameId {
        match self {
            Self::TicTacToe(record) => record.id,
            Self::Crown(record) => record.id,
        }
    }

    /// The id that the game began with.
    pub fn origin(&self) -> GameId {
        match self {
            Self::TicTacToe(record) => record.origin,
            Self::Crown(record) => record.origin,
        }
    }

    pub fn ids(&self) -> Ids {
        Ids { id: self.id(), origin: self.origin() }
    }

    pub fn kind(&self) -> GameKind {
        match self {
            Self::TicTacToe(record) => GameKind::Board(record.game.rules()),
            Self::Crown(_) => GameKind::Crown,
        }
    }

    /// Whether it is part of a meeting or a match, and so matters even before its first move.
    pub fn is_one_of_several(&self) -> bool {
        matches!(self, Self::TicTacToe(record) if record.link.is_some() || record.series.is_some())
    }

    pub fn can_be_continued(&self) -> bool {
        self.is_one_of_several() || !self.is_over()
    }

    pub fn is_helped(&self) -> bool {
        match self {
            Self::TicTacToe(record) => record.helped,
            Self::Crown(record) => record.helped,
        }
    }

    pub fn is_over(&self) -> bool {
        match self {
            Self::TicTacToe(record) => record.outcome().is_some(),
            Self::Crown(record) => record.game.ending().is_some(),
        }
    }

    /// Whether a person has moved.
    pub fn is_begun(&self) -> bool {
        match self {
            Self::TicTacToe(record) => record.sides.have_begun(&record.game),
            Self::Crown(record) => record.is_begun(),
        }
    }
}

/// A finished game of either kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finished {
    TicTacToe(BoardSummary),
    Crown(CrownSummary),
}

impl Finished {
    pub fn id(&self) -> GameId {
        match self {
            Self::TicTacToe(summary) => summary.record.id,
            Self::Crown(summary) => summary.id,
        }
    }

    /// The id that the game began with.
    pub fn origin(&self) -> GameId {
        match self {
            Self::TicTacToe(summary) => summary.record.origin,
            Self::Crown(summary) => summary.origin,
        }
    }

    pub fn ids(&self) -> Ids {
        Ids { id: self.id(), origin: self.origin() }
    }
}

/// Something stored, and when, in milliseconds since 1970.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dated<T> {
    pub time: u64,
    pub item: T,
}
