//! Which moves to try first.

use super::board::Board;
use super::point::{Point, PointSet};
use super::weights;

/// Moves, the most promising first. Most nodes stop after a few, so they are picked, not sorted.
pub struct Moves(Vec<(i32, Point)>);

impl Moves {
    pub fn new(board: &Board, points: PointSet) -> Self {
        let (mover, waiter) = (board.turn(), board.turn().opponent());
        let lines_of = |moves_ago| board.recent(moves_ago).map(|point| board.tables.star(point));
        let (their_last, own_last) = (lines_of(0), lines_of(1));
        let urge = |point| {
            let follows = |lines: Option<&PointSet>| lines.is_some_and(|set| set.contains(point));
            i32::from(board.prospect(mover, point).urge_to_play)
                + i32::from(board.prospect(waiter, point).urge_to_block)
                + i32::from(follows(their_last)) * weights::URGE_TO_ANSWER
                + i32::from(follows(own_last)) * weights::URGE_TO_CONTINUE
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
