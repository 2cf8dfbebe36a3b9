//! Which moves to try first.

use super::board::Board;
use super::point::{POINTS, Point, PointSet};
use super::weights;
use crate::tictactoe::Player;

/// The greatest urge that a point can earn by its record.
const GREATEST_RECORD: i32 = 220;
/// Records are kept more finely than urges, so that small rewards add up.
const GRAIN: i32 = 64;

/// How well each point has served each player in this search. A point that refutes one move
/// tends to refute its neighbours too.
pub struct History([[i32; POINTS]; 2]);

impl History {
    pub fn new() -> Self {
        Self([[0; POINTS]; 2])
    }

    /// Moves a record towards its upper limit by `reward` in a hundred, or the lower if negative.
    pub fn reward(&mut self, player: Player, point: Point, reward: i32) {
        let record = &mut self.0[player as usize][point.index()];
        *record += (reward * GREATEST_RECORD * GRAIN - reward.abs() * *record) / 100;
    }

    fn urge(&self, player: Player, point: Point) -> i32 {
        self.0[player as usize][point.index()] / GRAIN
    }
}

/// Moves, the most promising first. Most nodes stop after a few, so they are picked, not sorted.
pub struct Moves(Vec<(i32, Point)>);

impl Moves {
    pub fn new(board: &Board, points: PointSet) -> Self {
        Self::with_bonus(board, points, |_| 0)
    }

    pub fn with_history(board: &Board, points: PointSet, history: &History) -> Self {
        Self::with_bonus(board, points, |point| history.urge(board.turn(), point))
    }

    fn with_bonus(board: &Board, points: PointSet, bonus: impl Fn(Point) -> i32) -> Self {
        let (mover, waiter) = (board.turn(), board.turn().opponent());
        let lines_of = |moves_ago| board.recent(moves_ago).map(|point| board.tables.star(point));
        let (their_last, own_last) = (lines_of(0), lines_of(1));
        let urge = |point| {
            let follows = |lines: Option<&PointSet>| lines.is_some_and(|set| set.contains(point));
            i32::from(board.prospect(mover, point).urge_to_play)
                + i32::from(board.prospect(waiter, point).urge_to_block)
                + i32::from(follows(their_last)) * weights::URGE_TO_ANSWER
                + i32::from(follows(own_last)) * weights::URGE_TO_CONTINUE
                + bonus(point)
        };
        let mut moves = Vec::with_capacity(128);
        moves.extend(points.iter().map(|point| (urge(point), point)));
        Self(moves)
    }
}

impl Iterator for Moves {
    type Item = Point;

    fn next(&mut self) -> Option<Point> {
        let (best, _) = self.0.iter().enumerate().max_by_key(|&(_, &(urge, _))| urge)?;
        Some(self.0.swap_remove(best).1)
    }
}
