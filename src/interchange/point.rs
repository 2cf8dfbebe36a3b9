//! Cells as SGF and PSQ count them: from the top left of the board as the screen shows it.

use super::node::Target;
use crate::boards::grid::Shape;
use crate::boards::rules::column_letter;
use crate::boards::{Rules, Spot};

/// The cells of the largest board.
pub const MOST_CELLS: usize = Shape::SIDES.end().pow(2);

/// A spot's column and row from the top left. With stones, row 1 is at the bottom.
pub fn place_from_top(rules: Rules, spot: Spot) -> (usize, usize) {
    let (column, row) = rules.place(spot);
    let (_, height) = rules.size();
    if rules.has_stones() { (column, height - 1 - row) } else { (column, row) }
}

pub fn spot_from_top(rules: Rules, column: usize, row: usize) -> Option<Spot> {
    let (_, height) = rules.size();
    let row = if rules.has_stones() { (height - 1).checked_sub(row)? } else { row };
    rules.spot(column, row)
}

/// A spot as SGF writes it: a letter for the column, and one for the row.
pub fn letters_of(rules: Rules, spot: Spot) -> String {
    let (column, row) = place_from_top(rules, spot);
    format!("{}{}", column_letter(column), column_letter(row))
}

pub fn spot(rules: Rules, letters: &str) -> Option<Spot> {
    let (column, row) = parse_place(letters)?;
    spot_from_top(rules, column, row)
}

/// A pass is an empty move, or `tt` on a board that is too small to have that point.
pub fn target(rules: Rules, letters: &str) -> Target {
    match spot(rules, letters) {
        Some(spot) => Target::Spot(spot),
        None if matches!(letters.trim(), "" | "tt") => Target::Pass,
        None => Target::OffBoard,
    }
}

/// The spots of one point, or of a rectangle that is given by two corners.
pub fn rectangle(rules: Rules, value: &str) -> Option<Vec<Spot>> {
    let (top_left, bottom_right) = value.split_once(':').unwrap_or((value, value));
    let (left, top) = parse_place(top_left)?;
    let (right, bottom) = parse_place(bottom_right)?;
    let mut spots = Vec::new();
    for row in top..=bottom {
        for column in left..=right {
            spots.push(spot_from_top(rules, column, row)?);
        }
    }
    Some(spots)
}

fn parse_place(letters: &str) -> Option<(usize, usize)> {
    let &[column @ b'a'..=b'z', row @ b'a'..=b'z'] = letters.trim().as_bytes() else {
        return None;
    };
    Some((usize::from(column - b'a'), usize::from(row - b'a')))
}
