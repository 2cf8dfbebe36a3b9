//! Move ordering.

use super::board::Board;
use super::point::{POINTS, Point, PointSet};
use super::weights;
use crate::tictactoe::Player;

/// The most that its history can add to the priority of a point.
const MAX_HISTORY: i32 = 220;
/// History is stored in finer units than priority, so that small rewards add up.
const HISTORY_SCALE: i32 = 64;

/// The history heuristic: how often each point has been a good move in this search. A point that
/// refutes one move tends to refute similar ones.
pub struct History([[i32; POINTS]; 2]);

impl History {
    pub fn new() -> Self {
        Self([[0; POINTS]; 2])
    }

    /// Moves an entry `reward` percent of the way to its upper limit, or to the lower if negative.
    pub fn reward(&mut self, player: Player, point: Point, reward: i32) {
        let entry = &mut self.0[player as usize][point.index()];
        *entry += (reward * MAX_HISTORY * HISTORY_SCALE - reward.abs() * *entry) / 100;
    }

    fn priority(&self, player: Player, point: Point) -> i32 {
        self.0[player as usize][point.index()] / HISTORY_SCALE
    }
}

/// Legal moves, the most promising first. Most nodes stop after a few, so they are picked, not sorted.
pub struct MovePicker(Vec<(i32, Point)>);

impl MovePicker {
    pub fn new(board: &Board, points: PointSet) -> Self {
        Self::with_bonus(board, points, |_| 0)
    }

    pub fn with_history(board: &Board, points: PointSet, history: &History) -> Self {
        Self::with_bonus(board, points, |point| history.priority(board.turn(), point))
    }

    fn with_bonus(board: &Board, points: PointSet, bonus: impl Fn(Point) -> i32) -> Self {
        let (mover, opponent) = (board.turn(), board.turn().opponent());
        let lines_of = |moves_ago| board.recent(moves_ago).map(|point| board.tables.star(point));
        let (their_last, own_last) = (lines_of(0), lines_of(1));
        let priority = |point| {
            let follows = |lines: Option<&PointSet>| lines.is_some_and(|set| set.contains(point));
            i32::from(board.point_eval(mover, point).play_priority)
                + i32::from(board.point_eval(opponent, point).block_priority)
                + i32::from(follows(their_last)) * weights::REPLY_PRIORITY
                + i32::from(follows(own_last)) * weights::FOLLOW_UP_PRIORITY
                + bonus(point)
        };
        let mut moves = Vec::with_capacity(128);
        moves.extend(points.iter().map(|point| (priority(point), point)));
        if board.has_fouls(mover) {
            moves.retain(|&(_, point)| !board.is_forbidden(mover, point));
        }
        Self(moves)
    }
}

impl Iterator for MovePicker {
    type Item = Point;

    fn next(&mut self) -> Option<Point> {
        let (best, _) = self.0.iter().enumerate().max_by_key(|&(_, &(priority, _))| priority)?;
        Some(self.0.swap_remove(best).1)
    }
}
