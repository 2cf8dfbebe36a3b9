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
    /// Cut short or mistyped.
    BadCode,
    NewerCode,
    Move(Rules, MoveListError),
}

/// A fault at so many bytes into the text.
pub struct FaultAt(pub Option<usize>, pub Fault);

impl Fault {
    pub fn at(self, offset: usize) -> FaultAt {
        FaultAt(Some(offset), self)
    }
}

impl FaultAt {
    pub fn placed_in(self, text: &str) -> ReadError {
        let place = |offset: usize| {
            let mut lines = text[..offset].split('\n');
            (lines.clone().count(), 1 + lines.next_back().unwrap_or_default().chars().count())
        };
        ReadError { place: self.0.map(place), fault: self.1 }
    }
}
