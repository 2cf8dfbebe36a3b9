//! Words for game records and the analysis board.

mod msg;
mod words;

pub use msg::RecordMsg;
