//! Boards in plain text.

use crate::boards::rules::column_letter;
use crate::boards::{Player, Position};

/// The position, with a newline after each row.
pub fn diagram(position: &Position, mark: impl Fn(Player) -> char) -> String {
    let rules = position.rules();
    if rules.is_three_by_three() {
        three_by_three(&signs(position, mark, ' '))
    } else if rules.is_ultimate() {
        small_boards(&signs(position, mark, '.'))
    } else {
        with_coordinates(&signs(position, mark, '.'))
    }
}

/// The sign of each cell, row by row.
fn signs(position: &Position, mark: impl Fn(Player) -> char, free: char) -> Vec<Vec<String>> {
    let rules = position.rules();
    let (columns, rows) = rules.size();
    let sign = |spot| position.mark(spot).map_or(free, &mark).to_string();
    let row = |row| (0..columns).filter_map(|column| rules.spot(column, row)).map(sign).collect();
    (0..rows).map(row).collect()
}

fn three_by_three(rows: &[Vec<String>]) -> String {
    let lines: Vec<String> = rows.iter().map(|row| row.join("|") + "\n").collect();
    lines.join("-+-+-\n")
}

fn small_boards(rows: &[Vec<String>]) -> String {
    let mut diagram = String::new();
    for (index, row) in rows.iter().enumerate() {
        if index == 3 || index == 6 {
            diagram += "------+-------+------\n";
        }
        let thirds: Vec<String> = row.chunks(3).map(|three| three.join(" ")).collect();
        diagram += &format!("{}\n", thirds.join(" | "));
    }
    diagram
}

fn with_coordinates(rows: &[Vec<String>]) -> String {
    let letters: String =
        (0..rows[0].len()).flat_map(|column| [' ', column_letter(column)]).collect();
    let mut diagram = format!("  {letters}\n");
    for (number, row) in (1..).zip(rows) {
        diagram += &format!("{number:2} {}\n", row.join(" "));
    }
    diagram
}
