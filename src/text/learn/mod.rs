//! Words for lessons, puzzles and progress.

mod exercise;
mod msg;
mod progress;
mod ratings;

pub use exercise::Remark;
pub use msg::LearnMsg;
pub use ratings::signed;
