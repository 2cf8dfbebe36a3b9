//! Move ordering.

use super::board::Board;
use super::point::{POINTS, Point, PointSet};
use crate::boards::basics::Player;

/// The most that its history can add to the priority of a point.
const MAX_HISTORY: i32 = 170;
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
pub struct MovePicker {
    moves: Vec<(i32, Point)>,
    /// The priorities of the first move picked, and of the latest.
    picked: Option<(i32, i32)>,
}

impl MovePicker {
    pub fn new(board: &Board, points: PointSet) -> Self {
        Self::with_bonus(board, points, |_| 0)
    }

    pub fn with_history(board: &Board, points: PointSet, history: &History) -> Self {
        Self::with_bonus(board, points, |point| history.priority(board.turn(), point))
    }

    fn with_bonus(board: &Board, points: PointSet, bonus: impl Fn(Point) -> i32) -> Self {
        let (mover, network) = (board.turn(), board.accumulator.network);
        let in_line = [0, 1].map(|moves_ago| {
            let lines = board.recent(moves_ago).map(|point| *board.tables.star(point));
            (lines.unwrap_or_default(), network.in_line_priority(moves_ago))
        });
        let mut moves = Vec::with_capacity(128);
        let policy = network.policy(&board.accumulator.hidden(mover));
        for point in points.iter() {
            let own = policy.priority(network.features(board.views(point)));
            let extra = |(lines, extra): &(PointSet, i32)| extra * i32::from(lines.contains(point));
            moves.push((own + extra(&in_line[0]) + extra(&in_line[1]) + bonus(point), point));
        }
        if board.has_fouls(mover) {
            moves.retain(|&(_, point)| !board.is_forbidden(mover, point));
        }
        Self { moves, picked: None }
    }

    /// How far the priority of the latest move is below that of the first.
    pub fn shortfall(&self) -> i32 {
        self.picked.map_or(0, |(first, latest)| first - latest)
    }
}

impl Iterator for MovePicker {
    type Item = Point;

    fn next(&mut self) -> Option<Point> {
        let (best, _) =
            self.moves.iter().enumerate().max_by_key(|&(_, &(priority, _))| priority)?;
        let (priority, point) = self.moves.swap_remove(best);
        self.picked = Some((self.picked.map_or(priority, |(first, _)| first), priority));
        Some(point)
    }
}
