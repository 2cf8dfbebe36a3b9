//! Words for game records and the analysis board.

mod analysis;
mod annotations;
mod faults;
mod msg;
mod spoken;
mod stored;

pub use analysis::{judgement_sign, quoted};
pub use msg::RecordMsg;
pub use stored::GameWords;
