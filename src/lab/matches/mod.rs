//! Matches between two programs that speak the Gomocup protocol.

mod points;
mod program;
mod referee;
mod score;
mod ultimate_engine;

pub use referee::Match;
pub use score::{DRAW, LOSS, Score, WIN};
pub use ultimate_engine::serve as serve_ultimate;
