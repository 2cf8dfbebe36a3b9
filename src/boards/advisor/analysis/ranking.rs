//! How the worths of moves are compared.

use crate::boards::basics::{Spot, Value, Worth};

/// What the engines found in a position.
pub struct Findings {
    pub best: Spot,
    /// Every legal move, in order.
    pub moves: Vec<(Spot, Worth)>,
}

/// Orders moves by their proved value, then by the quickest win or the slowest loss. A move that
/// is not proved ranks as a draw.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct ProvedRank {
    value: Value,
    /// The plies to a loss, or the negated plies to a win.
    pace: isize,
}

impl ProvedRank {
    pub fn of(worth: Worth) -> Self {
        // An end at an unknown distance counts as the furthest.
        let distance = |plies: Option<usize>| plies.map_or(isize::MAX, |plies| plies as isize);
        match worth {
            Worth::Proved { value: Value::Win, plies } => {
                Self { value: Value::Win, pace: -distance(plies) }
            }
            Worth::Proved { value: Value::Loss, plies } => {
                Self { value: Value::Loss, pace: distance(plies) }
            }
            _ => Self { value: Value::Draw, pace: 0 },
        }
    }
}

/// The expected result as a whole number, which unlike a float can be a key to sort by.
pub fn thousandths(worth: Worth) -> Option<u32> {
    worth.expectation().map(|share| (share * 1000.0) as u32)
}

pub fn worth_in(moves: &[(Spot, Worth)], wanted: Spot) -> Worth {
    match moves.iter().find(|&&(spot, _)| spot == wanted) {
        Some(&(_, worth)) => worth,
        None => Worth::Unknown,
    }
}
