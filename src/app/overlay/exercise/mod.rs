//! The screen on which lessons and puzzles are solved.

mod attempt;
mod screen;

pub use attempt::{Attempt, Failure, Hint, Phase};
pub(super) use screen::copy_daily;
pub use screen::{Exercise, ExerciseCommand};
