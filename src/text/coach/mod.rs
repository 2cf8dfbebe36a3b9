//! The coach's words: for positions, for tips, and for the review of a game.

mod msg;
mod reasons;
mod review;
mod words;

pub use msg::CoachMsg;
pub(super) use reasons::line_length;
pub use review::{ReviewedMove, Tone};
pub use words::{HIGHEST_PERCENT, percent, value_name};
