//! Proves values by trying every defence.

use super::{General, LONGEST_LINE};
use crate::tictactoe::Player;
use crate::tictactoe::engine::{Budget, Value};

impl General {
    /// The value for the side to move, if `depth` choices are enough to be sure of it.
    pub(super) fn proved_value(&mut self, depth: usize, budget: &mut Budget) -> Option<Value> {
        let (mover, waiter) = (self.0.turn(), self.0.turn().opponent());
        let can_see_the_end = self.0.free().count() <= depth;
        let mut secures = |player, goal| self.secures(player, goal, depth, budget);
        if secures(mover, Value::Win) {
            Some(Value::Win)
        } else if secures(waiter, Value::Win) {
            Some(Value::Loss)
        } else {
            (can_see_the_end && secures(mover, Value::Draw) && secures(waiter, Value::Draw))
                .then_some(Value::Draw)
        }
    }

    /// Whether `player` is sure of `goal` or better. Whatever is out of sight counts against them.
    fn secures(&mut self, player: Player, goal: Value, depth: usize, budget: &mut Budget) -> bool {
        let is_to_move = self.0.turn() == player;
        if let Some(value) = self.verdict() {
            return goal <= if is_to_move { value } else { value.reversed() };
        }
        if self.0.ply() >= LONGEST_LINE || !budget.spend(self.0.work_to_scan()) {
            return false;
        }
        let moves = self.moves();
        let Some(depth) = depth.checked_sub(usize::from(moves.len() > 1)) else { return false };
        let secured_after = |spot| {
            self.0.play(spot);
            let secured = self.secures(player, goal, depth, budget);
            self.0.undo();
            secured
        };
        let mut results = moves.into_iter().map(secured_after);
        if is_to_move { results.any(|secured| secured) } else { results.all(|secured| secured) }
    }
}
