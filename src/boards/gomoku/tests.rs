//! Checks the board's shortcuts against the plain rules, on random positions.

use super::board::Board;
use super::order::MovePicker;
use super::point::Point;
use super::point_eval::Threat;
use super::tactics::Situation;
use crate::boards::basics::Player;
use crate::boards::grid::{Grid, Rule, Shape};
use crate::boards::search::stones::Stones;
use crate::rng::Rng;

const BOARD_SIDE: usize = 20;
/// The side of the square in a corner that the stones are crowded into.
const CORNER_SIDE: usize = 7;

/// Unfinished games with their stones crowded into one corner or another, so that threats abound.
fn positions() -> impl Iterator<Item = Grid> {
    let mut rng = Rng::new(3);
    std::iter::repeat_with(move || crowded_game(&mut rng)).filter(|grid| grid.outcome().is_none())
}

fn crowded_game(rng: &mut Rng) -> Grid {
    let rule = rng.pick(&[Rule::Freestyle, Rule::Standard, Rule::Renju]).unwrap();
    let shape = Shape::new(BOARD_SIDE, BOARD_SIDE, None, false).unwrap().under(rule).unwrap();
    let left = (BOARD_SIDE - CORNER_SIDE) * rng.below(2);
    let top = (BOARD_SIDE - CORNER_SIDE) * rng.below(2);
    let mut grid = Grid::new(shape);
    for _ in 0..12 + rng.below(24) {
        let column = left + rng.below(CORNER_SIDE);
        let row = top + rng.below(CORNER_SIDE);
        let spot = shape.spot(column, row).unwrap();
        if grid.legal_moves().any(|legal| legal == spot) {
            grid.play(spot).unwrap();
        }
    }
    grid
}

fn board_of(grid: &Grid) -> Board {
    Board::new(&Stones::of(grid).unwrap())
}

#[test]
fn the_board_sees_a_five_exactly_where_the_rules_do() {
    for grid in positions().take(300) {
        let board = board_of(&grid);
        let mover = grid.to_move().unwrap();
        for (side, colour) in [(Player::X, mover), (Player::O, mover.opponent())] {
            let seen = board.points_of(side, Threat::Five).map(|point| point.spot(grid.shape()));
            let fives = grid.free().filter(|&spot| grid.completes_line(colour, spot));
            assert!(seen.eq(fives));
            for spot in grid.free() {
                let point = Point::of(grid.shape(), spot);
                assert_eq!(board.is_forbidden(side, point), grid.foul(colour, spot).is_some());
            }
        }
    }
}

#[test]
fn every_move_that_is_not_among_the_defences_loses() {
    let mut four_threes = 0;
    for grid in positions().take(600) {
        let mut board = board_of(&grid);
        if !matches!(board.situation(), Situation::Open) {
            continue;
        }
        let Some(defences) = board.defences() else { continue };
        if board.count(Player::O, Threat::OpenFour) == 0 {
            four_threes += 1;
        }
        let hash = board.hash();
        let evaluation = board.evaluate();
        for point in board.free().iter().filter(|&point| !defences.contains(point)) {
            board.play(point);
            assert!(matches!(board.situation(), Situation::Won(_)), "{point:?} in {grid:?}");
            board.undo();
        }
        assert_eq!(board.hash(), hash);
        assert_eq!(board.evaluate(), evaluation);
    }
    assert!(four_threes > 0);
}

#[test]
fn the_updated_evaluation_is_that_of_a_board_set_up_afresh() {
    for mut grid in positions().take(100) {
        let mut board = board_of(&grid);
        for plies in 1..=4 {
            let point = MovePicker::new(&board, board.candidates()).next().unwrap();
            board.play(point);
            grid.play(point.spot(grid.shape())).unwrap();
            let Some(stones) = Stones::of(&grid) else { break };
            assert_eq!(board.evaluate(), Board::new(&stones).evaluate(), "{plies} after {grid:?}");
        }
    }
}
