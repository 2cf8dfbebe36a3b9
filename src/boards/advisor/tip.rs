//! A move with its explanation.

use super::analysis::{Analysis, analyze};
use super::deed::Sequence;
use super::detail::{Detail, remark};
use super::effort::{Effort, SOLVER_MEMORY};
use super::forced::play_out_win;
use super::forecast::{any_move, forecast};
use super::prover::Prover;
use super::reason::{Reason, reason};
use super::rival::Rival;
use crate::boards::basics::{Budget, Spot, Value, Worth};
use crate::boards::position::Position;

/// Explaining a tip may take the work of its analysis divided by this, for each of its two parts.
const EXPLAINING_DIVISOR: u64 = 8;
/// A forced win may take so many times as much, since it is worth seeing to its end.
const WIN_FACTOR: u64 = 4;
/// So many plies of a line are told, unless it is a forced win.
pub(super) const PLIES_TOLD: usize = 5;

/// The recommended move.
#[derive(Clone, Debug, PartialEq)]
pub struct Tip {
    pub spot: Spot,
    pub worth: Worth,
    pub reason: Reason,
    pub detail: Option<Detail>,
    /// The cells that the explanation is about.
    pub concerned: Vec<Spot>,
    /// The move and what follows it. It is empty unless there has been a search for that.
    pub sequence: Sequence,
    pub rival: Option<Box<Rival>>,
}

impl Tip {
    /// Explains a legal move by what can be seen on the board.
    pub fn new(position: &Position, spot: Spot, worth: Worth) -> Self {
        let (reason, mut concerned) = reason(position, spot);
        let mut detail = None;
        if let Some(remark) = remark(position, spot, reason) {
            // With the blocked line lit too, the fork's two lines would be lost among them.
            if matches!(remark.detail, Detail::BlockAndFork(_)) {
                concerned.clear();
            }
            detail = Some(remark.detail);
            concerned.extend(remark.concerned);
        }
        Self { spot, worth, reason, detail, concerned, sequence: Sequence::default(), rival: None }
    }

    /// Whether the explanation goes on to say how the game is won by force.
    pub fn tells_of_a_win(&self) -> bool {
        self.sequence.is_forced_win && !self.sequence.highlights(1).is_empty()
    }

    /// The small board of Ultimate that the explanation is about, besides the move's own.
    pub fn board_spoken_of(&self) -> Option<usize> {
        match self.detail {
            Some(Detail::Trade { sending, .. }) => sending?.board(),
            _ => None,
        }
    }
}

/// An analysis whose tip also tells the best line, and how the obvious move fails.
pub fn advise(
    position: &Position,
    effort: Effort,
    is_cancelled: &dyn Fn() -> bool,
) -> Option<Analysis> {
    let mut analysis = analyze(position, effort, is_cancelled)?;
    let work = effort.expected_work() / EXPLAINING_DIVISOR;
    let stop = |_| is_cancelled();
    let mut budget = Budget::new(u64::MAX, &stop);
    analysis.tip.sequence = sequence(position, &analysis.tip, work, &mut budget);
    if !position.rules().is_solved() {
        analysis.tip.rival = Rival::of(position, &analysis, work, &mut budget).map(Box::new);
    }
    Some(analysis)
}

fn sequence(position: &Position, tip: &Tip, work: u64, budget: &mut Budget) -> Sequence {
    if tip.worth.proved() == Some(Value::Win) {
        return budget.part(WIN_FACTOR * work, |budget| forced_win(position, &[tip.spot], budget));
    }
    let mut line = vec![tip.spot];
    // Where the loss is in sight, no plan is worth telling.
    if !tip.worth.seems_lost()
        && let Ok(next) = position.after(tip.spot)
        && let Some(reply) = forecast(&next, &any_move, work, budget)
    {
        line.extend(reply.line);
    }
    Sequence::expected(position, &line, PLIES_TOLD)
}

/// The win that the side to move is proved to have, which begins with the moves that are `given`.
pub(super) fn forced_win(position: &Position, given: &[Spot], budget: &mut Budget) -> Sequence {
    let winner = position.mover();
    let prover = Prover::new(position, SOLVER_MEMORY, 1);
    let moves = play_out_win(position, given, winner, &prover, budget);
    Sequence::of(position, &moves, true)
}

#[cfg(test)]
mod tests;
