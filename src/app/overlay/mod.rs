//! The screens that lie over a game.

pub mod analysis;
pub mod exercise;
mod field;
pub mod menu;
mod page;
mod replay;
mod review;
mod run_summary;
mod share;
mod welcome;

pub use analysis::{AnalysisBoard, AnalysisCommand};
pub use exercise::{Exercise, ExerciseCommand};
pub use field::{Field, FieldCommand};
pub use menu::Menu;
pub use page::{Page, PageCommand, Topic};
pub use replay::{Replay, ReplayCommand};
pub use review::{Review, ReviewCommand};
pub use run_summary::{RunSummary, RunSummaryCommand};
pub use share::{ShareCommand, SharePanel};
pub use welcome::{Welcome, WelcomeCommand};
