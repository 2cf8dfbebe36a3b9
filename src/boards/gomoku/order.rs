//! Move ordering.

use super::board::Board;
use super::history::History;
use super::point::{POINTS, Point, PointSet};
use crate::boards::basics::with_vectors;

/// Most positions have fewer candidates than this, so their list never has to grow.
const USUAL_MOVES: usize = 128;

/// Legal moves, the most promising first. Most nodes stop after a few, so they are picked one at a
/// time and not sorted.
pub struct MovePicker {
    moves: Vec<RatedMove>,
    first_priority: Option<i32>,
    /// How far the priority of the latest move picked is below that of the first.
    shortfall: i32,
}

/// A priority above a point, in one number, so that the best is a plain maximum.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct RatedMove(i32);

impl RatedMove {
    const POINT_BITS: u32 = POINTS.ilog2() + 1;

    fn new(point: Point, priority: i32) -> Self {
        Self((priority << Self::POINT_BITS) | point.index() as i32)
    }

    fn point(self) -> Point {
        Point::from_index(self.0 as usize % (1 << Self::POINT_BITS))
    }

    fn priority(self) -> i32 {
        self.0 >> Self::POINT_BITS
    }
}

impl MovePicker {
    pub fn new(board: &Board, points: PointSet) -> Self {
        Self::with_bonus(board, points, |_| 0)
    }

    fn with_history(board: &Board, points: PointSet, history: &History) -> Self {
        Self::with_bonus(board, points, history.priorities(board))
    }

    fn with_bonus(board: &Board, points: PointSet, bonus: impl Fn(Point) -> i32) -> Self {
        let mut moves = with_vectors(
            #[inline(always)]
            || rate_moves(board, points, bonus),
        );
        let mover = board.turn();
        if board.has_fouls(mover) {
            moves.retain(|rated| !board.is_forbidden(mover, rated.point()));
        }
        Self { moves, first_priority: None, shortfall: 0 }
    }
}

impl Iterator for MovePicker {
    type Item = Point;

    fn next(&mut self) -> Option<Point> {
        let best = RatedMove(self.moves.iter().map(|rated| rated.0).max()?);
        let place = self.moves.iter().position(|&rated| rated == best)?;
        self.moves.swap_remove(place);
        let first_priority = *self.first_priority.get_or_insert(best.priority());
        self.shortfall = first_priority - best.priority();
        Some(best.point())
    }
}

/// Gives each point the network's priority, plus its `bonus`.
#[inline(always)]
fn rate_moves(board: &Board, points: PointSet, bonus: impl Fn(Point) -> i32) -> Vec<RatedMove> {
    let network = board.network();
    let policy = network.policy(board.judgement());
    let last = InLine::with_recent_stone(board, 0);
    let last_but_one = InLine::with_recent_stone(board, 1);
    let mut moves = Vec::with_capacity(USUAL_MOVES);
    for point in points.iter() {
        let for_features = network.priority(&policy, board.views(point));
        let for_recent_stones = last.priority_of(point) + last_but_one.priority_of(point);
        moves.push(RatedMove::new(point, for_features + for_recent_stones + bonus(point)));
    }
    moves
}

/// The points that are in line with a recent stone, and the priority that they gain by it.
struct InLine {
    points: PointSet,
    priority: i32,
}

impl InLine {
    fn with_recent_stone(board: &Board, moves_ago: usize) -> Self {
        let points = match board.recent(moves_ago) {
            Some(stone) => board.star(stone),
            None => PointSet::default(),
        };
        Self { points, priority: board.network().in_line_priority(moves_ago) }
    }

    fn priority_of(&self, point: Point) -> i32 {
        // A product needs no branch, which the processor could not predict here.
        self.priority * i32::from(self.points.contains(point))
    }
}

/// The transposition table's move, and then the others. Those are rated only when the first of them
/// is asked for, since the table's move often causes a cutoff.
pub struct StagedMoves {
    table_move: Option<Point>,
    others: PointSet,
    picker: Option<MovePicker>,
}

impl StagedMoves {
    /// `table_move` is left out unless it is one of `points`.
    pub fn new(points: PointSet, table_move: Option<Point>) -> Self {
        let mut moves = Self { table_move: None, others: points, picker: None };
        if let Some(point) = table_move
            && points.contains(point)
        {
            moves.table_move = Some(point);
            moves.others.toggle(point);
        }
        moves
    }

    pub fn next(&mut self, board: &Board, history: &History) -> Option<Point> {
        if let Some(point) = self.table_move.take() {
            return Some(point);
        }
        let rate_others = || MovePicker::with_history(board, self.others, history);
        self.picker.get_or_insert_with(rate_others).next()
    }

    /// How far the priority of the latest move is below that of the best rated one.
    pub fn shortfall(&self) -> i32 {
        self.picker.as_ref().map_or(0, |picker| picker.shortfall)
    }
}
