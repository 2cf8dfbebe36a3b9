//! How the numbers of the card game's bots are found: by playing many games with each change.

mod duel;
mod evolution;
mod styles;
mod sweep;

pub use evolution::tune_style;
pub use styles::Style;
pub use sweep::sweep_money;
