//! What a search has learnt about moves, whatever the position. A move that refutes one position
//! tends to refute similar ones.

use super::board::Board;
use super::point::{POINTS, Point};
use crate::boards::basics::{ByPlayer, Player};

/// The most that its history can add to the priority of a point.
const MAX_HISTORY: i32 = 85;
/// History is stored in finer units than priority, so that small rewards add up.
const HISTORY_SCALE: i32 = 64;
/// The priority of the move that last refuted the opponent's stone.
const COUNTER_MOVE: i32 = 60;

pub struct History {
    /// The history heuristic: how often each point has been a good move.
    entries: ByPlayer<[i32; POINTS]>,
    /// The latest refutation of a stone on each point. A point of the wall stands for none.
    counter_moves: ByPlayer<[Point; POINTS]>,
}

impl History {
    pub fn new() -> Self {
        Self {
            entries: ByPlayer::from_fn(|_| [0; POINTS]),
            counter_moves: ByPlayer::from_fn(|_| [Point::default(); POINTS]),
        }
    }

    /// Moves an entry `percent` of the way to its upper limit, or to the lower one if negative.
    pub fn reward(&mut self, side: Player, point: Point, percent: i32) {
        let entry = &mut self.entries[side][point.index()];
        *entry += (percent * MAX_HISTORY * HISTORY_SCALE - percent.abs() * *entry) / 100;
    }

    /// Notes that `point` refutes the last move on `board`.
    pub fn note_refutation(&mut self, board: &Board, point: Point) {
        if let Some(last) = board.recent(0) {
            self.counter_moves[board.turn()][last.index()] = point;
        }
    }

    /// What it adds to the priority of each move on `board`.
    pub fn priorities(&self, board: &Board) -> impl Fn(Point) -> i32 {
        let entries = &self.entries[board.turn()];
        let last = board.recent(0).unwrap_or_default();
        let counter_move = self.counter_moves[board.turn()][last.index()];
        move |point| {
            entries[point.index()] / HISTORY_SCALE + COUNTER_MOVE * i32::from(point == counter_move)
        }
    }
}
