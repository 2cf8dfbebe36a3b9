//! A position as the training keeps it: the lines through its points, and what should come of them.

use std::collections::BTreeMap;

use crate::boards::gomoku::board::Board;
use crate::boards::gomoku::network::View;
use crate::boards::gomoku::point::Point;
use crate::boards::search::Stones;
use crate::boards::{Game, Spot};

/// A position, for the side to move.
pub struct Sample {
    pub points: Vec<PointKind>,
    /// The moves, with the search's best first. There are none if the position is no example.
    pub moves: Vec<Move>,
    /// The result that the network should expect, from 0 to 1.
    pub expectation: f32,
}

/// The free points that have the same four lines.
pub struct PointKind {
    pub views: [View; 4],
    /// How many more of them there are than on the empty board.
    pub surplus: i16,
}

pub struct Move {
    pub views: [View; 4],
    /// Whether it is in line with the last stone, and with the one before it.
    pub is_in_line: [bool; 2],
}

/// The kinds of point on `board`, which holds `stones`. Its views are numbered from `first_view`.
pub fn point_kinds(board: &Board, stones: &Stones, first_view: View) -> Vec<PointKind> {
    let mut no_stones = Stones::new(stones.shape());
    no_stones.is_black = stones.is_black;
    let empty_board = Board::new(&no_stones);

    let mut surpluses = BTreeMap::new();
    for (board, sign) in [(board, 1), (&empty_board, -1)] {
        for point in board.free().iter() {
            let mut views = views_at(board, point, first_view);
            views.sort_unstable();
            *surpluses.entry(views).or_insert(0) += sign;
        }
    }
    surpluses.retain(|_, surplus| *surplus != 0);
    surpluses.into_iter().map(|(views, surplus)| PointKind { views, surplus }).collect()
}

/// Describes a move on `board`, which holds the position of `game`.
pub fn describe_move(spot: Spot, board: &Board, game: &Game, first_view: View) -> Move {
    let &[.., last_but_one, last] = game.moves() else {
        unreachable!("an opening has at least two stones");
    };
    let point = Point::of(board.shape(), spot);
    let is_in_line_with = |stone| board.star(Point::of(board.shape(), stone)).contains(point);
    Move {
        views: views_at(board, point, first_view),
        is_in_line: [is_in_line_with(last), is_in_line_with(last_but_one)],
    }
}

fn views_at(board: &Board, point: Point, first_view: View) -> [View; 4] {
    board.views(point).map(|view| first_view + view)
}
