//! Boards in plain text.

use crate::boards::rules::{Labels, column_letter};
use crate::boards::{Player, Position};

/// The position, with a newline after each row.
pub fn diagram(position: &Position, mark: impl Fn(Player) -> char) -> String {
    let (rules, (columns, rows)) = (position.rules(), position.rules().size());
    let row = |row: usize, empty: char| -> Vec<String> {
        let spots = (0..columns).filter_map(|column| rules.spot(column, row));
        spots.map(|spot| position.mark(spot).map_or(empty, &mark).to_string()).collect()
    };
    match rules.labels() {
        Labels::Digit => [0, 1, 2].map(|index| row(index, ' ').join("|") + "\n").join("-+-+-\n"),
        Labels::TwoDigits => {
            let line = |index| {
                row(index, '.')
                    .chunks(3)
                    .map(|three| three.join(" "))
                    .collect::<Vec<_>>()
                    .join(" | ")
                    + "\n"
            };
            [0, 3, 6]
                .map(|top| (top..top + 3).map(line).collect::<String>())
                .join("------+-------+------\n")
        }
        Labels::Coordinates => {
            let letters: String =
                (0..columns).flat_map(|column| [' ', column_letter(column)]).collect();
            let lines =
                (0..rows).map(|index| format!("{:2} {}\n", index + 1, row(index, '.').join(" ")));
            [format!("  {letters}\n")].into_iter().chain(lines).collect()
        }
    }
}
