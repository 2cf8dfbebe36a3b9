//! What can be wrong with a record, and where.

use crate::boards::Rules;
use crate::boards::move_list::MoveListError;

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
    Pass,
    OutOfTurn,
    /// Stones are set up or removed in a way that no game leads to.
    BadSetup,
    /// A game's code has been cut short or mistyped.
    BadCode,
    NewerCode,
    Move(Rules, MoveListError),
}

/// A fault as a reader finds it, before its line and column have been worked out.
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
