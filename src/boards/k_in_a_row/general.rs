//! The engine for any line and for misère: plain alpha-beta over counts of stones in [`Windows`].

use std::cmp::Reverse;

use crate::boards::basics::{Budget, Player, Spot, Value};
use crate::boards::search::engine::Engine;
use crate::boards::search::score::{MAX_PLY, Score};
use crate::boards::search::stones::Stones;
use crate::boards::search::windows::Windows;

/// Below the root, only this many moves are searched.
const MAX_MOVES: usize = 12;

pub struct General(Windows);

impl General {
    pub fn new(stones: &Stones) -> Self {
        Self(Windows::new(stones))
    }

    /// The result for the side to move, if it is settled by its next move at the latest.
    fn static_value(&self) -> Option<Value> {
        let (board, mover) = (&self.0, self.0.turn());
        if board.is_dead() {
            Some(Value::Draw)
        } else if board.shape.is_misere() {
            board.free().all(|spot| board.completes_line(mover, spot)).then_some(Value::Loss)
        } else {
            board.has_threat(mover).then_some(Value::Win)
        }
    }

    /// The moves worth trying, the likeliest first. None that is left out is better than these.
    fn moves(&self) -> Vec<Spot> {
        let (board, mover) = (&self.0, self.0.turn());
        if !board.shape.is_misere()
            && let Some(player) =
                [mover, mover.opponent()].into_iter().find(|&p| board.has_threat(p))
        {
            return board.threats(player).take(1).collect();
        }
        let mut moves: Vec<_> =
            board.free().filter(|&spot| !board.completes_line(mover, spot)).collect();
        moves.sort_by_cached_key(|&spot| Reverse(board.priority(spot, |_| true)));
        moves
    }

    fn evaluate(&self) -> Score {
        let (board, mover) = (&self.0, self.0.turn());
        let lead = board.weight(mover) - board.weight(mover.opponent());
        Score::heuristic(if board.shape.is_misere() { -lead / 2 } else { lead })
    }

    /// The score of playing `spot`, or `None` once the budget has run out.
    fn after(
        &mut self,
        spot: Spot,
        depth: usize,
        (alpha, beta): (Score, Score),
        budget: &mut Budget,
    ) -> Option<Score> {
        self.0.play(spot);
        let score = self.negamax(depth, (-beta, -alpha), budget);
        self.0.undo();
        Some(-score?)
    }

    fn negamax(
        &mut self,
        depth: usize,
        (alpha, beta): (Score, Score),
        budget: &mut Budget,
    ) -> Option<Score> {
        let (board, ply) = (&self.0, self.0.ply());
        match self.static_value() {
            Some(Value::Win) => return Some(Score::win_at(ply + 1)),
            Some(Value::Loss) => return Some(-Score::win_at(ply + 1)),
            Some(Value::Draw) => return Some(Score::EVEN),
            None => {}
        }
        let is_forced = !board.shape.is_misere() && board.has_threat(board.turn().opponent());
        if depth == 0 && !is_forced || ply >= MAX_PLY {
            return Some(self.evaluate());
        }
        budget.spend(2 * board.work_to_scan()).then_some(())?;
        let mut best = -Score::INFINITE;
        for spot in self.moves().into_iter().take(MAX_MOVES) {
            let depth = depth - usize::from(!is_forced);
            best = best.max(self.after(spot, depth, (alpha.max(best), beta), budget)?);
            if best >= beta {
                break;
            }
        }
        Some(best)
    }

    /// The value for the side to move, if trying every move for `depth` unforced plies proves it.
    fn proved_value(&mut self, depth: usize, budget: &mut Budget) -> Option<Value> {
        let (mover, opponent) = (self.0.turn(), self.0.turn().opponent());
        let can_see_the_end = self.0.free().count() <= depth;
        let mut can_force = |player, goal| self.can_force(player, goal, depth, budget);
        if can_force(mover, Value::Win) {
            Some(Value::Win)
        } else if can_force(opponent, Value::Win) {
            Some(Value::Loss)
        } else {
            (can_see_the_end && can_force(mover, Value::Draw) && can_force(opponent, Value::Draw))
                .then_some(Value::Draw)
        }
    }

    /// Whether `player` is sure of `goal` or better. Anything past `depth` counts as failure.
    fn can_force(
        &mut self,
        player: Player,
        goal: Value,
        depth: usize,
        budget: &mut Budget,
    ) -> bool {
        let is_to_move = self.0.turn() == player;
        if let Some(value) = self.static_value() {
            return goal <= if is_to_move { value } else { value.reversed() };
        }
        if self.0.ply() >= MAX_PLY || !budget.spend(self.0.work_to_scan()) {
            return false;
        }
        let moves = self.moves();
        let Some(depth) = depth.checked_sub(usize::from(moves.len() > 1)) else { return false };
        let forced_after = |spot| {
            self.0.play(spot);
            let forced = self.can_force(player, goal, depth, budget);
            self.0.undo();
            forced
        };
        let mut results = moves.into_iter().map(forced_after);
        if is_to_move { results.any(|forced| forced) } else { results.all(|forced| forced) }
    }
}

impl Engine for General {
    fn candidates(&self) -> Vec<Spot> {
        let moves = self.moves();
        if moves.is_empty() { self.0.free().take(1).collect() } else { moves }
    }

    fn score(
        &mut self,
        spot: Spot,
        depth: usize,
        window: (Score, Score),
        budget: &mut Budget,
    ) -> Option<Score> {
        if self.0.completes_line(Player::X, spot) {
            let win = Score::win_at(1);
            return Some(if self.0.shape.is_misere() { -win } else { win });
        }
        budget.spend(1).then_some(())?;
        self.after(spot, depth, window, budget)
    }

    fn prove(&mut self, spot: Spot, _: Score, depth: usize, budget: &mut Budget) -> Option<Value> {
        self.0.play(spot);
        let value = self.proved_value(2 * depth, budget);
        self.0.undo();
        value.map(Value::reversed)
    }
}
