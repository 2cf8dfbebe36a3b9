//! The engine for any line and for misère: plain alpha-beta over counts of stones in [`Windows`].

use std::cmp::Reverse;

use super::engine::Engine;
use super::score::Score;
use super::stones::Stones;
use super::windows::Windows;
use crate::tictactoe::engine::{Budget, Value};
use crate::tictactoe::{Player, Spot};

/// Below the root only so many moves are searched.
const WIDTH: usize = 12;
/// Bounds the stack, since forced moves cost no depth.
const LONGEST_LINE: usize = 100;

pub struct General(Windows);

impl General {
    pub fn new(stones: &Stones) -> Self {
        Self(Windows::new(stones))
    }

    /// The result for the side to move, if it is settled by its next move at the latest.
    fn verdict(&self) -> Option<Value> {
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
        moves.sort_by_cached_key(|&spot| Reverse(board.appeal(spot, |_| true)));
        moves
    }

    fn evaluate(&self) -> Score {
        let (board, mover) = (&self.0, self.0.turn());
        let lead = board.promise(mover) - board.promise(mover.opponent());
        Score::guess(if board.shape.is_misere() { -lead / 2 } else { lead })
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
        let score = self.node(depth, (-beta, -alpha), budget);
        self.0.undo();
        Some(-score?)
    }

    fn node(
        &mut self,
        depth: usize,
        (alpha, beta): (Score, Score),
        budget: &mut Budget,
    ) -> Option<Score> {
        let (board, ply) = (&self.0, self.0.ply());
        match self.verdict() {
            Some(Value::Win) => return Some(Score::win_at(ply + 1)),
            Some(Value::Loss) => return Some(-Score::win_at(ply + 1)),
            Some(Value::Draw) => return Some(Score::EVEN),
            None => {}
        }
        let is_forced = !board.shape.is_misere() && board.has_threat(board.turn().opponent());
        if depth == 0 && !is_forced || ply >= LONGEST_LINE {
            return Some(self.evaluate());
        }
        budget.spend(2 * board.work_to_scan()).then_some(())?;
        let mut best = -Score::INFINITE;
        for spot in self.moves().into_iter().take(WIDTH) {
            let depth = depth - usize::from(!is_forced);
            best = best.max(self.after(spot, depth, (alpha.max(best), beta), budget)?);
            if best >= beta {
                break;
            }
        }
        Some(best)
    }

    /// The value for the side to move, if `depth` choices are enough to be sure of it.
    fn proved_value(&mut self, depth: usize, budget: &mut Budget) -> Option<Value> {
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
