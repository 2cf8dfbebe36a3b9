//! The analysis board: a record to step through and add to, with the engine's opinion.

mod board;
mod command;
mod comment;
mod editing;
mod engine;
mod keys;
mod place;
mod saving;
mod set_up;
mod stepping;

pub use board::{AnalysisBoard, Mode};
pub use command::AnalysisCommand;
pub use comment::CommentDraft;
pub use engine::{Engine, Verdict};
pub use saving::{Answer, SaveQuestion};
pub use set_up::{SetUp, SetUpCommand};
