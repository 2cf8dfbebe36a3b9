//! Moves, analyses and reviews on any board, each from the engine that suits the position.
//!
//! These search, for as long as an [`effort`] allows: [`play`] makes the [`machine`]'s moves,
//! [`analysis`] says what every move is worth, [`lines`] follows the best ones, [`review`] judges a
//! game, and [`solve`] proves a value. They share [`forecast`](mod@forecast), [`prover`], and
//! [`forced`], which plays a win out.
//!
//! A [`tip`] explains a move by its [`reason`](mod@reason) and [`detail`], by each [`deed`] of the
//! best line, and by how its [`rival`] fails. Without a search, [`slip`](mod@slip) finds
//! oversights, [`danger`](mod@danger) warns of them, and [`maxim`] names the rule to remember.

mod analysis;
mod danger;
mod deed;
mod detail;
mod effort;
mod forced;
mod forecast;
mod lines;
mod machine;
mod maxim;
mod play;
mod prover;
mod quiet;
mod reason;
mod review;
mod rival;
#[cfg(test)]
mod set_up_tests;
mod slip;
mod solve;
#[cfg(test)]
mod testing;
mod threat;
mod tip;
mod trade;

pub use analysis::{Analysis, analyze};
pub use danger::{Danger, danger};
pub use deed::{Deed, Sequence, Step};
pub use detail::Detail;
pub use effort::{Effort, Limit};
pub use lines::{BestLine, best_lines, quick_advice, quick_tip, winning_line};
pub use machine::Machine;
pub use maxim::Maxim;
pub use play::{better_colour, choose, offer};
pub use quiet::Quiet;
#[cfg(test)]
pub use reason::{GridReason, UltimateReason};
pub use reason::{Reason, reason};
pub use review::{Grade, Review, Reviewer, Verdict, last_chance};
pub use rival::{Flaw, Lure, Rival};
pub use slip::{Slip, slip};
pub use solve::{Solution, Solving, TIME_TO_SOLVE, solve};
pub use tip::{Tip, advise};
pub use trade::{Amends, Gain, Prize, Sending};
