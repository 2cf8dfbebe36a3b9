//! The best moves, with the play that is expected after them.

use super::analysis::{Tip, analyze};
use super::effort::Effort;
use super::play::choose;
use crate::boards::Position;
use crate::boards::basics::{Level, Spot, Value, Worth};

const LINES: usize = 3;
const PLIES: usize = 8;
/// The most plies of a win that are shown.
const LONGEST_WIN: usize = 41;
const QUICK_WORK: u64 = 300_000;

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

/// The coach's move, found with little enough work that somebody can wait for each of several.
pub fn quick_tip(position: &Position, is_cancelled: &dyn Fn() -> bool) -> Option<Tip> {
    Some(analyze(position, Effort::Work(QUICK_WORK), is_cancelled)?.tip)
}

/// The best move, and if it is proved to win, the best play by both sides from there to the end.
pub fn winning_line(start: &Position, is_cancelled: &dyn Fn() -> bool) -> Vec<Tip> {
    let mut position = start.clone();
    let next = || {
        let tip = quick_tip(&position, is_cancelled)?;
        position.play(tip.spot).ok().map(|()| tip)
    };
    let mut tips = std::iter::from_fn(next).take(LONGEST_WIN);
    let first = tips.next();
    let is_won = first.as_ref().is_some_and(|tip| tip.worth.proved() == Some(Value::Win));
    first.into_iter().chain(tips.take_while(|_| is_won && !is_cancelled())).collect()
}
