//! What the coach finds in a position and in the moves that led to it.

use crate::boards::advisor::{Analysis, Effort, Reason, Review, Reviewer, Verdict};
use crate::boards::{Position, Spot, Worth, advisor};
use crate::cli::positions::GivenPosition;
use crate::settings::{Naming, Settings};

pub struct Report<'a> {
    pub position: &'a Position,
    pub naming: Naming,
    /// This is `None` if the game is over, or if the moves are only to be listed.
    pub analysis: Option<Analysis>,
    pub faults: Vec<Fault>,
}

/// One of the given moves that is to blame.
pub struct Fault {
    /// How many moves came before it.
    pub ply: usize,
    pub label: String,
    pub verdict: Verdict,
}

/// A move that could be made next.
pub struct Candidate {
    pub label: String,
    pub worth: Worth,
    pub reason: Reason,
}

impl<'a> Report<'a> {
    /// It takes more work if the best move `is_explained` in words.
    pub fn of(given: &'a GivenPosition, effort: Option<Effort>, is_explained: bool) -> Self {
        let position = &given.position;
        let naming = Settings::default().naming(position.rules());
        // Outside the classic game, a review could take far more than the time allowed.
        let review = if effort.is_some() && position.rules().is_solved() {
            Reviewer::new(&given.start, &given.moves).finish()
        } else {
            Review::of_slips(&given.start, &given.moves)
        };
        let mut faults = Vec::new();
        for (index, verdict) in review.verdicts.into_iter().enumerate() {
            if verdict.is_fault() {
                let label = naming.of(given.moves[index]);
                faults.push(Fault { ply: given.start.ply() + index, label, verdict });
            }
        }
        let analyze = if is_explained { advisor::advise } else { advisor::analyze };
        let analysis = effort.and_then(|effort| analyze(position, effort, &|| false));
        Self { position, naming, analysis, faults }
    }

    /// What the position is worth to the side to move.
    pub fn worth(&self) -> Worth {
        self.analysis.as_ref().map_or(Worth::Unknown, Analysis::worth)
    }

    pub fn candidate(&self, spot: Spot) -> Candidate {
        let worth = match &self.analysis {
            Some(analysis) => analysis.worth_of(spot),
            None => Worth::Unknown,
        };
        let (reason, _cells) = advisor::reason(self.position, spot);
        Candidate { label: self.naming.of(spot), worth, reason }
    }
}

impl Fault {
    /// The move's number in the game, counted from 1.
    pub fn number(&self) -> usize {
        self.ply + 1
    }
}
