//! A position that is written cell by cell, as `analyze` takes it.

use super::draft::{Assumed, Setting, board_of_size};
use super::error::Fault;
use super::line::side_with_fewer_marks;
use super::sgf::root;
use super::sheet::ScoreSheet;
use super::tree::Tree;
use crate::boards::grid::{Grid, Shape};
use crate::boards::{Position, notation};

/// The cells of the smallest board. Anything shorter is no position.
const FEWEST_CELLS: usize = Shape::SIDES.start().pow(2);

pub fn is_position(text: &str) -> bool {
    notation::count_cells(text).is_some_and(|cells| cells >= FEWEST_CELLS)
}

/// Unless a board is assumed, it is the square that the cells fill. The side with fewer marks moves.
pub fn read(text: &str, assumed: Assumed) -> Result<ScoreSheet, Fault> {
    let cells = notation::count_cells(text).unwrap_or_default();
    let side = cells.isqrt();
    let board = match assumed.board {
        Some(board) => board,
        None if side * side == cells => board_of_size(side, side).ok_or(Fault::BadSize)?,
        None => return Err(Fault::NoSquare(cells)),
    };
    let rules = Setting { board: Some(board), ..Setting::default() }
        .rules(assumed)
        .ok_or(Fault::BadRules)?;
    let shape = rules.shape().ok_or(Fault::BadSetup)?;
    let marks = notation::read_marks(text, shape).map_err(|error| Fault::Position(shape, error))?;
    let mover = side_with_fewer_marks(&marks);

    let is_rule_guessed = assumed.rule.is_none() && rules == board && rules.is_five_in_a_row();
    let mut sheet = ScoreSheet::new(rules, Tree::new(root::new(rules, !is_rule_guessed)));
    sheet.is_rule_guessed = is_rule_guessed;
    sheet.set_up(Tree::ROOT, &Position::Grid(Grid::set_up(shape, marks, mover)));
    Ok(sheet)
}
