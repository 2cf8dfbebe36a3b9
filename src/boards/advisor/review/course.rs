//! How a game stood before and after each move, and where it turned.

use super::finding::{Finding, Played};
use crate::boards::basics::{Player, Spot, Value, Worth};

/// A move into a lost game is the turning point if there was at least this chance before it.
const LEAST_HOPE: f32 = 0.06;
/// A side that gave up with a better chance than this had not lost on the board.
const MOST_CHANCE_OF_A_LOSER: f32 = 0.3;

/// One move, as its mover sees it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Swing {
    pub mover: Player,
    pub before: Worth,
    pub after: Worth,
}

impl Swing {
    /// The share of the game that the move has cost.
    pub fn cost(self) -> f32 {
        match (self.before.expectation(), self.after.expectation()) {
            (Some(before), Some(after)) => (before - after).max(0.0),
            _ => 0.0,
        }
    }

    /// The chance that a side has after the move.
    fn leaves(self, side: Player) -> f32 {
        if side == self.mover { self.after.chance() } else { 1.0 - self.after.chance() }
    }
}

/// Passes worths back from the end of the game, and then proofs forward again. `last` is the worth
/// of the position after the last move, and `first_mover` made the first.
pub fn swings(
    findings: &[Finding],
    moves: &[Spot],
    last: Worth,
    first_mover: Player,
) -> Vec<Swing> {
    let mut swings = Vec::new();
    let mut next = last;
    for (index, &spot) in moves.iter().enumerate().rev() {
        let after = next.one_move_earlier();
        let before = findings[index].worth(Some(Played { spot, worth: after }));
        let mover = if index % 2 == 0 { first_mover } else { first_mover.opponent() };
        swings.push(Swing { mover, before, after });
        next = before;
    }
    swings.reverse();

    let mut last_value = None;
    for (index, swing) in swings.iter_mut().enumerate() {
        if let Some(value) = last_value.filter(|_| swing.before.proved().is_none()) {
            swing.before = Worth::of(value);
        }
        let proves_this_move =
            findings[index].proof.is_some_and(|it| it.best == Some(moves[index]));
        if let Some(value) = swing.before.proved()
            && (value == Value::Loss || proves_this_move)
            && swing.after.proved().is_none()
        {
            swing.after = Worth::of(value);
        }
        last_value = swing.after.proved().map(Value::reversed);
    }
    swings
}

/// The index of the move after which the loser never recovered. Those before `first_judged` and
/// those that are not known yet are passed over.
pub fn turning_point(swings: &[Swing], loser: Player, first_judged: usize) -> Option<usize> {
    if swings.last()?.leaves(loser) > MOST_CHANCE_OF_A_LOSER {
        return None;
    }
    let is_candidate =
        |&index: &usize| swings[index].mover == loser && swings[index].before != Worth::Unknown;
    let candidates = (first_judged..swings.len()).filter(is_candidate);
    let last_alive = candidates.clone().rfind(|&index| !swings[index].before.seems_lost());
    if let Some(index) = last_alive
        && swings[index].after.seems_lost()
        && swings[index].before.chance() >= LEAST_HOPE
    {
        return Some(index);
    }
    // The game slid away. The move that cost the most for good turned it, or else the earliest.
    let lost_for_good = |index: usize| {
        let best_since =
            swings[index..].iter().map(|swing| swing.leaves(loser)).fold(0.0, f32::max);
        swings[index].before.chance() - best_since
    };
    candidates.rev().max_by(|&one, &other| lost_for_good(one).total_cmp(&lost_for_good(other)))
}
