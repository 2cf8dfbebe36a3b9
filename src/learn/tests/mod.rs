//! Tests of the lessons, the puzzles and the learner's progress.

mod problems;
mod progress;
mod standing;
mod tasks;

use super::*;
use crate::boards::Rules;

/// The board that has this name in the tables.
fn rules(name: &str) -> Rules {
    table::read(&format!("{name} | | hold | | win | 1")).rules()
}
