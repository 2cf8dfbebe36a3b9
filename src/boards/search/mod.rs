//! What the engines for rectangular boards share.
//!
//! An [`Engine`](engine::Engine) is set up from [`Stones`], and gives each move a [`Score`].
//! [`deepening`] drives it to a ranking of the moves, and [`analysis`] to a report on every move,
//! which begins with the [`static_proof`]s. [`windows`] is a board that suits a line of any length.

pub mod analysis;
pub mod deepening;
pub mod engine;
pub mod score;
mod static_proof;
pub mod stones;
pub mod windows;

pub use analysis::MoveReport;
pub use deepening::MAX_DEPTH;
pub use score::Score;
pub use static_proof::MoveProof;
pub use stones::Stones;
