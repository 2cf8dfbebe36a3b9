//! The lines that the engine sends.

use std::fmt;

use super::command::{CommandError, Place};
use crate::boards::search::Score;

/// A function that sends a reply to the manager.
pub type Say<'a> = &'a mut dyn FnMut(Reply);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Ok,
    /// One move, or the stones of an opening.
    Stones(Vec<Place>),
    /// The engine takes Black.
    Swap,
    Forbidden(Vec<Place>),
    Progress {
        depth: usize,
        score: Score,
        nodes: u64,
        line: Vec<Place>,
    },
    /// One of the best moves, counted from 1. One that was not searched has no score.
    Candidate {
        rank: usize,
        place: Place,
        score: Option<Score>,
    },
    About,
    Error(CommandError),
}

impl fmt::Display for Reply {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Ok => write!(out, "OK"),
            Self::Stones(places) => write!(out, "{}", spaced(places)),
            Self::Swap => write!(out, "SWAP"),
            Self::Forbidden(places) => {
                write!(out, "FORBID ")?;
                for (column, row) in places {
                    write!(out, "{column:02}{row:02}")?;
                }
                write!(out, ".")
            }
            Self::Progress { depth, score, nodes, line } => {
                let line = spaced(line);
                write!(out, "MESSAGE depth {depth} score {score} nodes {nodes} line {line}")
            }
            Self::Candidate { rank, place: (column, row), score } => {
                write!(out, "MESSAGE best {rank} move {column},{row}")?;
                score.map_or(Ok(()), |score| write!(out, " score {score}"))
            }
            Self::About => {
                write!(out, r#"name="sanmoku", version="{}""#, env!("CARGO_PKG_VERSION"))
            }
            Self::Error(error) => error.fmt(out),
        }
    }
}

fn spaced(places: &[Place]) -> String {
    let words: Vec<String> = places.iter().map(|(column, row)| format!("{column},{row}")).collect();
    words.join(" ")
}
