//! The engine for any line and for misère: plain alpha-beta over counts of stones in [`Windows`].

use std::cmp::Reverse;

use crate::boards::basics::{Budget, Player, Spot, Value};
use crate::boards::search::engine::Engine;
use crate::boards::search::score::{MAX_PLY, Score};
use crate::boards::search::stones::Stones;
use crate::boards::search::windows::Windows;

/// Below the root, only this many moves are searched.
const MAX_MOVES: usize = 12;

pub struct GeneralEngine {
    board: Windows,
}

impl GeneralEngine {
    pub fn new(stones: &Stones) -> Self {
        Self { board: Windows::new(stones) }
    }

    /// The result for the side to move, if it is settled by its next move at the latest.
    fn static_value(&self) -> Option<Value> {
        let board = &self.board;
        let mover = board.turn();
        if board.is_dead() {
            Some(Value::Draw)
        } else if board.is_misere() {
            let must_complete_line = board.free().all(|spot| board.completes_line(mover, spot));
            must_complete_line.then_some(Value::Loss)
        } else {
            board.has_threat(mover).then_some(Value::Win)
        }
    }

    /// Whether `player` could win with one stone.
    fn threatens_to_win(&self, player: Player) -> bool {
        !self.board.is_misere() && self.board.has_threat(player)
    }

    /// The moves worth trying, the likeliest first. None that is left out is better than these.
    fn moves(&self) -> Vec<Spot> {
        let board = &self.board;
        let mover = board.turn();
        for player in [mover, mover.opponent()] {
            if self.threatens_to_win(player) {
                return board.threats(player).take(1).collect();
            }
        }
        let mut moves: Vec<Spot> =
            board.free().filter(|&spot| !board.completes_line(mover, spot)).collect();
        moves.sort_by_cached_key(|&spot| Reverse(board.priority(spot, |_| true)));
        moves
    }

    fn evaluate(&self) -> Score {
        let mover = self.board.turn();
        let lead = self.board.weight(mover) - self.board.weight(mover.opponent());
        Score::heuristic(if self.board.is_misere() { -lead / 2 } else { lead })
    }

    /// The score of playing `spot`, or `None` once the budget has run out.
    fn score_move(
        &mut self,
        spot: Spot,
        depth: usize,
        alpha: Score,
        beta: Score,
        budget: &mut Budget,
    ) -> Option<Score> {
        self.board.play(spot);
        let reply = self.negamax(depth, -beta, -alpha, budget);
        self.board.undo();
        reply.map(|score| -score)
    }

    /// The score for the side to move, or `None` once the budget has run out.
    fn negamax(
        &mut self,
        depth: usize,
        alpha: Score,
        beta: Score,
        budget: &mut Budget,
    ) -> Option<Score> {
        let ply = self.board.ply();
        match self.static_value() {
            Some(Value::Win) => return Some(Score::win_at(ply + 1)),
            Some(Value::Loss) => return Some(-Score::win_at(ply + 1)),
            Some(Value::Draw) => return Some(Score::EVEN),
            None => {}
        }
        let is_forced = self.threatens_to_win(self.board.turn().opponent());
        if (depth == 0 && !is_forced) || ply >= MAX_PLY {
            return Some(self.evaluate());
        }
        if !budget.spend(2 * self.board.work_to_scan()) {
            return None;
        }
        // A forced move costs no depth.
        let depth = if is_forced { depth } else { depth - 1 };
        let mut best = -Score::INFINITE;
        for spot in self.moves().into_iter().take(MAX_MOVES) {
            let score = self.score_move(spot, depth, alpha.max(best), beta, budget)?;
            best = best.max(score);
            if best >= beta {
                break;
            }
        }
        Some(best)
    }

    /// The value for the side to move, if trying every move for `depth` unforced plies proves it.
    fn proved_value(&mut self, depth: usize, budget: &mut Budget) -> Option<Value> {
        let mover = self.board.turn();
        let opponent = mover.opponent();
        let sees_the_end = self.board.free().count() <= depth;
        let mut can_force = |player, goal| self.can_force(player, goal, depth, budget);
        if can_force(mover, Value::Win) {
            Some(Value::Win)
        } else if can_force(opponent, Value::Win) {
            Some(Value::Loss)
        } else if sees_the_end && can_force(mover, Value::Draw) && can_force(opponent, Value::Draw)
        {
            Some(Value::Draw)
        } else {
            None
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
        let is_to_move = self.board.turn() == player;
        if let Some(value) = self.static_value() {
            let own_value = if is_to_move { value } else { value.reversed() };
            return own_value >= goal;
        }
        if self.board.ply() >= MAX_PLY || !budget.spend(self.board.work_to_scan()) {
            return false;
        }
        let moves = self.moves();
        let is_forced = moves.len() <= 1;
        if depth == 0 && !is_forced {
            return false;
        }
        let depth = if is_forced { depth } else { depth - 1 };
        let succeeds = |spot| {
            self.board.play(spot);
            let succeeds = self.can_force(player, goal, depth, budget);
            self.board.undo();
            succeeds
        };
        if is_to_move { moves.into_iter().any(succeeds) } else { moves.into_iter().all(succeeds) }
    }
}

impl Engine for GeneralEngine {
    fn candidates(&self) -> Vec<Spot> {
        let moves = self.moves();
        if moves.is_empty() {
            // In misère every move may complete a line, and then any will do.
            return self.board.free().take(1).collect();
        }
        moves
    }

    fn score(
        &mut self,
        spot: Spot,
        depth: usize,
        (alpha, beta): (Score, Score),
        budget: &mut Budget,
    ) -> Option<Score> {
        if self.board.completes_line(Player::X, spot) {
            let win = Score::win_at(1);
            return Some(if self.board.is_misere() { -win } else { win });
        }
        if !budget.spend(1) {
            return None;
        }
        self.score_move(spot, depth, alpha, beta, budget)
    }

    fn prove(&mut self, spot: Spot, _: Score, depth: usize, budget: &mut Budget) -> Option<Value> {
        self.board.play(spot);
        let value = self.proved_value(2 * depth, budget);
        self.board.undo();
        value.map(Value::reversed)
    }
}
