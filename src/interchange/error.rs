//! What can be wrong with a record, and where.

use crate::boards::grid::Shape;
use crate::boards::move_list::MoveListError;
use crate::boards::{ParseBoardError, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    /// The line and the column, counted from 1.
    pub place: Option<(usize, usize)>,
    pub fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "kebab-case")]
pub enum Fault {
    TooLarge,
    TooDeep,
    TooManyNodes,
    /// One line of the game has too many nodes.
    TooLong,
    /// The text is not valid in the encoding of this name.
    Encoding(&'static str),
    OtherFormat(OtherFormat),
    /// A position's cells fill no square board, and no board is named.
    NoSquare(usize),
    Position(Shape, ParseBoardError),
    Empty,
    /// The text holds only so many games.
    NoSuchGame(usize),
    CutShort,
    Unexpected(char),
    BadSize,
    /// The flags name a line or a rule that the record's board cannot have.
    BadRules,
    UnknownRule,
    BadPoint,
    OutOfTurn,
    /// Too many stones are set up, or in Ultimate some that taking turns cannot place.
    BadSetup,
    /// A game's code has been cut short or mistyped.
    BadCode,
    NewerCode,
    Move(Rules, MoveListError),
}

/// Something that people take for a record, and that is not read here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum OtherFormat {
    Renlib,
    Xml,
    /// A web address without any moves in it.
    Link,
    Unknown,
}

/// A fault as a reader finds it, before its line and column have been worked out.
#[derive(Clone, Debug)]
pub struct FaultAt {
    /// How many bytes into the text the fault is, unless it is one of the whole record.
    pub offset: Option<usize>,
    pub fault: Fault,
}

impl Fault {
    pub fn at(self, offset: usize) -> FaultAt {
        FaultAt { offset: Some(offset), fault: self }
    }

    /// This fault as one of the whole record, and not of any place in it.
    pub fn unplaced(self) -> FaultAt {
        FaultAt { offset: None, fault: self }
    }
}

impl FaultAt {
    pub fn placed_in(self, text: &str) -> ReadError {
        let place = self.offset.map(|offset| line_and_column(text, offset));
        ReadError { place, fault: self.fault }
    }
}

fn line_and_column(text: &str, offset: usize) -> (usize, usize) {
    let before = &text[..offset];
    let line = 1 + before.matches('\n').count();
    let column = 1 + before.chars().rev().take_while(|&character| character != '\n').count();
    (line, column)
}
