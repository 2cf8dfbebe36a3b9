//! What the engines for rectangular boards share: their trait, their scores, and the iterative
//! deepening that drives them.

pub mod analysis;
pub mod deepening;
pub mod engine;
pub mod score;
pub mod stones;
pub mod windows;

pub use analysis::MoveReport;
pub use deepening::MAX_DEPTH;
pub use score::Score;
pub use stones::Stones;
