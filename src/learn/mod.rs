//! Lessons, puzzles, and how far somebody has come.
//!
//! All of them set a [`Problem`]. Those that cannot be made on the spot are kept as tables in
//! `assets/learn`, and the tests check each against the engines.

mod agenda;
pub mod card_lesson;
mod challenge;
mod daily;
pub mod daily_deal;
mod lessons;
mod maker;
mod medals;
mod mistakes;
mod placement;
mod problem;
mod progress;
mod puzzles;
mod rating;
mod recent_results;
mod run;
mod share;
mod standing;
mod stock;
mod table;
#[cfg(test)]
mod tests;

pub use agenda::{Agenda, Origin, Study, Task};
pub use challenge::Challenge;
pub use daily::Day;
pub use lessons::{Course, Lesson};
pub use maker::{MOST_CELLS, MOST_IN_A_ROW};
pub use medals::{Medal, Medals};
pub use mistakes::OwnMistake;
pub use placement::Placement;
pub use problem::{Aim, Difficulty, Problem};
pub use progress::{Achievement, DailyEffort, Progress};
pub use puzzles::{has_puzzles, puzzle};
pub use rating::Rating;
pub use recent_results::{Greeting, RecentResults};
pub use run::{Run, Solution};
pub use share::DailyResult;
pub use standing::{Change, Climb, Standing};
pub use stock::{daily_stock, stock};
