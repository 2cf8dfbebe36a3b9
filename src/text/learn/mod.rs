//! Words for lessons, puzzles and progress.

mod exercise;
mod msg;
mod progress;

pub use exercise::Remark;
pub use msg::LearnMsg;
