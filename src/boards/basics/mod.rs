//! The words that every board game shares.

mod budget;
mod by_player;
mod claims;
mod level;
mod ones;
mod outcome;
mod player;
mod refusal;
mod skill;
mod spot;
mod threads;
mod value;
mod vectors;
mod worth;

pub use budget::Budget;
pub use by_player::ByPlayer;
pub use claims::Claims;
pub use level::Level;
pub use ones::ones;
pub use outcome::Outcome;
pub use player::Player;
pub use refusal::{Foul, Refusal};
pub use skill::{Rung, Skill};
pub use spot::Spot;
pub use threads::Threads;
pub use value::Value;
pub use vectors::{dot, with_vectors};
pub use worth::Worth;
