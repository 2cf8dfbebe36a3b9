//! The ways to turn and mirror a rectangle onto itself.
//!
//! A symmetry is a number in which each bit asks for one reflection, so 0 changes nothing.

const MIRROR_COLUMNS: usize = 0b001;
const MIRROR_ROWS: usize = 0b010;
/// Only a square can have its columns and rows exchanged.
const TRANSPOSE: usize = 0b100;

/// How many symmetries a rectangle of this size has.
pub fn count((columns, rows): (usize, usize)) -> usize {
    if columns == rows { 8 } else { 4 }
}

/// The column and row to which a symmetry takes a place on a rectangle of this size.
pub fn apply(symmetry: usize, place: (usize, usize), size: (usize, usize)) -> (usize, usize) {
    let (mut column, mut row) = place;
    let (columns, rows) = size;
    if symmetry & MIRROR_COLUMNS != 0 {
        column = columns - 1 - column;
    }
    if symmetry & MIRROR_ROWS != 0 {
        row = rows - 1 - row;
    }
    if symmetry & TRANSPOSE != 0 { (row, column) } else { (column, row) }
}
