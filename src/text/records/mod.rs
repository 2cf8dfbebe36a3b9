//! Words for game records and the analysis board.

mod msg;
mod stored;
mod words;

pub use msg::RecordMsg;
pub use stored::GameWords;
