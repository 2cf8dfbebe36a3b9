//! The lines of play that show what a move allowed or missed.

use super::Reviewer;
use super::course::Swing;
use crate::boards::advisor::deed::Sequence;
use crate::boards::advisor::slip::slip;
use crate::boards::advisor::tip::{PLIES_TOLD, forced_win};
use crate::boards::basics::{Budget, Spot, Value};

/// The work of looking for a forced win without the help of the game.
const FIRST_TRY_WORK: u64 = 200_000;

impl Reviewer {
    /// The best play from a position on: a forced win, or else what the searches expect.
    pub(super) fn best_play(&self, start: usize, swings: &[Swing]) -> Sequence {
        if let Some(win) = self.wins.get(&start) {
            return win.clone();
        }
        let mut line = Vec::new();
        for (index, finding) in self.findings.iter().enumerate().skip(start).take(PLIES_TOLD) {
            if let Some(overlooked) = self.overlooked(index) {
                line.push(overlooked);
                break;
            }
            let was_best = swings.get(index).is_some_and(|swing| swing.cost() == 0.0);
            if let Some(other) = &finding.other
                && !was_best
            {
                line.extend(&other.line);
                break;
            }
            line.extend(self.moves.get(index));
        }
        let mut sequence = Sequence::expected(&self.positions[start], &line, PLIES_TOLD);
        sequence.is_forced_win = self.has_win(start, swings);
        sequence
    }

    /// The forced win that the side to move has in a position.
    pub(super) fn play_out(&self, start: usize, budget: &mut Budget) -> Sequence {
        let position = &self.positions[start];
        let first = self.winning_move(start);
        let found =
            budget.part(FIRST_TRY_WORK, |budget| forced_win(position, first.as_slice(), budget));
        if found.ends_in_win() {
            return found;
        }
        // The proof has come from later in the game, so the game itself shows the way.
        let swings = self.swings();
        let is_sound = |&index: &usize| {
            swings[index].after.proved() == swings[index].before.proved()
                && self.overlooked(index).is_none()
        };
        let end = start + (start..swings.len()).take_while(is_sound).count();
        let mut moves = self.moves[start..end].to_vec();
        if end < self.findings.len() {
            moves.extend(self.overlooked(end).or(self.winning_move(end)));
        }
        let as_played = forced_win(position, &moves, budget);
        if as_played.ends_in_win() || as_played.steps.len() > found.steps.len() {
            as_played
        } else {
            found
        }
    }

    /// Whether the game goes on in a position, and the side to move is proved to win it.
    pub(super) fn has_win(&self, index: usize, swings: &[Swing]) -> bool {
        index < self.findings.len() && self.worth_at(index, swings).proved() == Some(Value::Win)
    }

    /// The win on the spot or the block that was not played there.
    fn overlooked(&self, index: usize) -> Option<Spot> {
        let (_, right_move) = slip(&self.positions[index], *self.moves.get(index)?)?;
        Some(right_move)
    }

    /// The move that the search has proved to win there, if it was not played.
    fn winning_move(&self, index: usize) -> Option<Spot> {
        let other = self.findings[index].other.as_ref()?;
        let was_missed = self.swings().get(index).is_some_and(|swing| swing.cost() > 0.0);
        (was_missed && other.worth.proved() == Some(Value::Win)).then_some(other.line[0])
    }
}
