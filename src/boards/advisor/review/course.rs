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
        if let Some(value) = last_value
            && swing.before.proved().is_none()
        {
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

/// The moves of the side that lost a game, as far as they are judged and have been looked at.
pub struct LosersMoves<'a> {
    swings: &'a [Swing],
    indices: Vec<usize>,
}

impl<'a> LosersMoves<'a> {
    /// There are none if the loser gave up a game that was not lost.
    pub fn of(swings: &'a [Swing], loser: Option<Player>, first_judged: usize) -> Self {
        let was_lost = |&loser: &Player| {
            swings.last().is_some_and(|last| last.leaves(loser) <= MOST_CHANCE_OF_A_LOSER)
        };
        let loser = loser.filter(was_lost);
        let is_losers = |&index: &usize| {
            Some(swings[index].mover) == loser && swings[index].before != Worth::Unknown
        };
        Self { swings, indices: (first_judged..swings.len()).filter(is_losers).collect() }
    }

    /// The move from which on each one has left a lost game. A chance that the winner gave and the
    /// loser did not take is no recovery.
    pub fn first_of_the_lost(&self) -> Option<usize> {
        let from_the_end = self.indices.iter().rev();
        from_the_end.take_while(|&&index| self.swings[index].after.seems_lost()).last().copied()
    }

    /// The move after which the loser never recovered.
    pub fn turning_point(&self) -> Option<usize> {
        let had_hope = |&index: &usize| self.swings[index].before.chance() >= LEAST_HOPE;
        self.first_of_the_lost().filter(had_hope).or_else(|| self.steepest_slide())
    }

    /// The move that cost the most for good, and of equals the earliest.
    fn steepest_slide(&self) -> Option<usize> {
        let lost_for_good = |index: usize| {
            let since = self.indices.iter().filter(|&&later| later >= index);
            let best_since =
                since.map(|&later| self.swings[later].after.chance()).fold(0.0, f32::max);
            self.swings[index].before.chance() - best_since
        };
        let from_the_end = self.indices.iter().rev().copied();
        from_the_end.max_by(|&one, &other| lost_for_good(one).total_cmp(&lost_for_good(other)))
    }
}
