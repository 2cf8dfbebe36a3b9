//! Move ordering.

use super::board::Board;
use super::point::{POINTS, Point, PointSet};
use crate::boards::basics::{ByPlayer, Player};

/// The most that its history can add to the priority of a point.
const MAX_HISTORY: i32 = 170;
/// History is stored in finer units than priority, so that small rewards add up.
const HISTORY_SCALE: i32 = 64;
/// Most positions have fewer candidates than this, so their list never has to grow.
const USUAL_MOVES: usize = 128;

/// The history heuristic: how often each point has been a good move in this search. A point that
/// refutes one move tends to refute similar ones.
pub struct History {
    entries: ByPlayer<[i32; POINTS]>,
}

impl History {
    pub fn new() -> Self {
        Self { entries: ByPlayer { x: [0; POINTS], o: [0; POINTS] } }
    }

    /// Moves an entry `percent` of the way to its upper limit, or to the lower one if negative.
    pub fn reward(&mut self, side: Player, point: Point, percent: i32) {
        let entry = &mut self.entries[side][point.index()];
        *entry += (percent * MAX_HISTORY * HISTORY_SCALE - percent.abs() * *entry) / 100;
    }

    fn priority(&self, side: Player, point: Point) -> i32 {
        self.entries[side][point.index()] / HISTORY_SCALE
    }
}

/// Legal moves, the most promising first. Most nodes stop after a few, so they are picked one at a
/// time and not sorted.
pub struct MovePicker {
    moves: Vec<RatedMove>,
    first_priority: Option<i32>,
    /// How far the priority of the latest move picked is below that of the first.
    shortfall: i32,
}

struct RatedMove {
    priority: i32,
    point: Point,
}

impl MovePicker {
    pub fn new(board: &Board, points: PointSet) -> Self {
        Self::with_bonus(board, points, |_| 0)
    }

    fn with_history(board: &Board, points: PointSet, history: &History) -> Self {
        let mover = board.turn();
        Self::with_bonus(board, points, |point| history.priority(mover, point))
    }

    fn with_bonus(board: &Board, points: PointSet, bonus: impl Fn(Point) -> i32) -> Self {
        let mut moves = pulp::Arch::new().dispatch(
            #[inline(always)]
            || rate_moves(board, points, bonus),
        );
        let mover = board.turn();
        if board.has_fouls(mover) {
            moves.retain(|rated| !board.is_forbidden(mover, rated.point));
        }
        Self { moves, first_priority: None, shortfall: 0 }
    }
}

impl Iterator for MovePicker {
    type Item = Point;

    fn next(&mut self) -> Option<Point> {
        let (best, _) = self.moves.iter().enumerate().max_by_key(|(_, rated)| rated.priority)?;
        let RatedMove { priority, point } = self.moves.swap_remove(best);
        let first_priority = *self.first_priority.get_or_insert(priority);
        self.shortfall = first_priority - priority;
        Some(point)
    }
}

/// Gives each point the network's priority, plus its `bonus`.
#[inline(always)]
fn rate_moves(board: &Board, points: PointSet, bonus: impl Fn(Point) -> i32) -> Vec<RatedMove> {
    let network = board.network();
    let policy = network.policy(&board.hidden_layer());
    let last = InLine::with_recent_stone(board, 0);
    let last_but_one = InLine::with_recent_stone(board, 1);
    let mut moves = Vec::with_capacity(USUAL_MOVES);
    for point in points.iter() {
        let for_features = network.priority(&policy, board.views(point));
        let for_recent_stones = last.priority_of(point) + last_but_one.priority_of(point);
        moves.push(RatedMove { priority: for_features + for_recent_stones + bonus(point), point });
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
