//! The best few moves, each with the play that is expected after it.

use super::analysis::analyze;
use super::effort::Effort;
use super::play::choose;
use crate::tictactoe::engine::{Level, Worth};
use crate::tictactoe::{Position, Spot};

const LINES: usize = 3;
const PLIES: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct BestLine {
    /// Of its first move, to the side that makes it.
    pub worth: Worth,
    pub moves: Vec<Spot>,
}

/// From the best down. The moves after the first come from much shorter searches.
pub fn best_lines(
    position: &Position,
    work: u64,
    is_cancelled: &dyn Fn() -> bool,
) -> Vec<BestLine> {
    let ranked =
        analyze(position, Effort::Work(work), is_cancelled).map(|analysis| analysis.ranked());
    let effort = Effort::Work(work / (2 * LINES * PLIES) as u64);
    let line = |(first, worth)| {
        let mut position = position.clone();
        let next = |&spot: &Spot| {
            position
                .play(spot)
                .ok()
                .and_then(|()| choose(&position, Level::Master, 0, effort, is_cancelled))
        };
        BestLine { worth, moves: std::iter::successors(Some(first), next).take(PLIES).collect() }
    };
    let known = ranked
        .into_iter()
        .flatten()
        .enumerate()
        .filter(|&(rank, (_, worth))| rank == 0 || worth != Worth::Unknown);
    known.take(LINES).map(|(_, entry)| line(entry)).collect()
}
