//! Moves, analyses and reviews on any board, each from the engine that suits the position.

mod analysis;
mod danger;
mod detail;
mod effort;
#[cfg(test)]
mod ladder;
mod lines;
mod maxim;
mod play;
mod reason;
mod review;
#[cfg(test)]
mod rule_tests;
mod slip;
mod solve;
#[cfg(test)]
mod teaching_tests;
#[cfg(test)]
mod tests;

pub use analysis::{Analysis, Tip, analyze};
pub use danger::{Danger, danger};
pub use detail::Detail;
#[cfg(test)]
pub use detail::{Cost, Gain};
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
