//! Moves, analyses and reviews on any board, each from the engine that suits the position.
//!
//! These search, for as long as an [`effort`] allows: [`play`] makes the machine's moves,
//! [`analysis`] says what every move is worth, [`lines`] follows the best ones, [`review`](mod@review)
//! judges a game, and [`solve`](mod@solve) proves a value.
//!
//! These only look at the board: a [`tip`] explains a move by its [`reason`](mod@reason) and
//! [`detail`], [`slip`](mod@slip) finds oversights, [`danger`](mod@danger) warns of them, and
//! [`maxim`] names the rule to remember.

mod analysis;
mod danger;
mod detail;
mod effort;
#[cfg(test)]
mod ladder_tests;
mod lines;
mod maxim;
mod play;
mod reason;
mod review;
mod slip;
mod solve;
#[cfg(test)]
mod testing;
mod threat;
mod tip;
mod trade;

pub use analysis::{Analysis, analyze};
pub use danger::{Danger, danger};
pub use detail::Detail;
pub use effort::Effort;
pub use lines::{BestLine, best_lines, quick_tip, winning_line};
pub use maxim::Maxim;
pub use play::{better_colour, choose, offer};
#[cfg(test)]
pub use reason::{GridReason, UltimateReason};
pub use reason::{Reason, reason};
pub use review::{Mistake, Verdict, review, review_slips};
pub use slip::{Slip, slip};
pub use solve::{Solution, solve};
pub use tip::Tip;
#[cfg(test)]
pub use trade::{Cost, Gain};
