//! A problem as a row of the tables in `assets/learn`:
//! `board | moves | aim | solutions | theme | difficulty`.

use super::problem::board_name;
use super::{Difficulty, Problem};
use crate::boards::grid::Rule;
use crate::boards::rules::INDEX_DIGITS;
use crate::boards::{Game, Rules};

/// The rows of a table, without its comments.
pub fn rows(table: &str) -> impl Iterator<Item = &str> + Clone {
    table.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// Reads a row, and panics at a bad one. The tables are part of the program, so that is a bug.
pub fn read(row: &str) -> Problem {
    try_read(row).unwrap_or_else(|| panic!("the tests read every row, but not {row}"))
}

fn try_read(row: &str) -> Option<Problem> {
    let fields: Vec<&str> = row.split('|').map(str::trim).collect();
    let [board, moves, aim, solutions, theme, difficulty] = fields[..] else { return None };
    let rules = parse_board_name(board)?;
    let solutions =
        solutions.split_whitespace().map(|label| rules.spot_labelled(label, INDEX_DIGITS));
    Some(Problem {
        game: Game::replay(rules, moves).ok()?,
        aim: aim.parse().ok()?,
        solutions: solutions.collect::<Option<_>>()?,
        undecided: Vec::new(),
        theme: theme.parse().ok()?,
        difficulty: Difficulty::new(difficulty.parse().ok()?),
    })
}

/// Reads what [`board_name`] writes.
fn parse_board_name(name: &str) -> Option<Rules> {
    let mut parts = name.split('/');
    let board: Rules = parts.next()?.parse().ok()?;
    let line = parts.next().and_then(|line| line.parse().ok());
    match parts.next() {
        Some("renju") => board.varied(line, false).ok()?.under(Rule::Renju).ok(),
        variant => board.varied(line, variant == Some("misere")).ok(),
    }
}

/// A row's difficulty, read without the cost of replaying its game.
pub fn difficulty(row: &str) -> Option<Difficulty> {
    let last_field = row.rsplit('|').next()?;
    last_field.trim().parse().ok().map(Difficulty::new)
}

pub fn write(problem: &Problem) -> String {
    let rules = problem.rules();
    let board = board_name(rules);
    let moves = &problem.game;
    let aim: &str = problem.aim.into();
    let labels: Vec<String> =
        problem.solutions.iter().map(|&spot| rules.label(spot, INDEX_DIGITS)).collect();
    let solutions = labels.join(" ");
    let theme: &str = problem.theme.into();
    let difficulty = problem.difficulty.get();
    format!("{board} | {moves} | {aim} | {solutions} | {theme} | {difficulty}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fuzz_rows_of_lessons_and_puzzles() {
        let samples = [
            "3x3/3 | 0 4 8 | hold | 1 3 5 7 | block | 2",
            "5x5/4/misere | c3 b2 | win | a1 | fork | 5",
        ];
        crate::fuzz::each_text(&samples, 3000, |row| {
            let Some(problem) = try_read(row) else { return };
            assert_eq!(try_read(&write(&problem)).map(|again| again.game), Some(problem.game));
        });
    }
}
