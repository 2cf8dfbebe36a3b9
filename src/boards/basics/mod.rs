//! The words that every board game shares.

mod budget;
mod by_player;
mod level;
mod outcome;
mod player;
mod refusal;
mod skill;
mod spot;
mod value;
mod worth;

pub use budget::Budget;
pub use by_player::ByPlayer;
pub use level::Level;
pub use outcome::Outcome;
pub use player::Player;
pub use refusal::{Foul, Refusal};
pub use skill::{Rung, Skill};
pub use spot::Spot;
pub use value::Value;
pub use worth::Worth;
