//! The lines that the engine sends.

use std::fmt;

use super::command::{CommandError, Place};
use crate::boards::search::Score;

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
    About,
    Error(CommandError),
}

impl fmt::Display for Reply {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let spaced = |places: &[Place]| {
            Vec::from_iter(places.iter().map(|(column, row)| format!("{column},{row}"))).join(" ")
        };
        match self {
            Self::Ok => write!(out, "OK"),
            Self::Stones(places) => write!(out, "{}", spaced(places)),
            Self::Swap => write!(out, "SWAP"),
            Self::Forbidden(places) => {
                let digits = places.iter().map(|(column, row)| format!("{column:02}{row:02}"));
                write!(out, "FORBID {}.", String::from_iter(digits))
            }
            Self::Progress { depth, score, nodes, line } => {
                write!(
                    out,
                    "MESSAGE depth {depth} score {score} nodes {nodes} line {}",
                    spaced(line)
                )
            }
            Self::About => {
                write!(out, r#"name="sanmoku", version="{}""#, env!("CARGO_PKG_VERSION"))
            }
            Self::Error(error) => error.fmt(out),
        }
    }
}
