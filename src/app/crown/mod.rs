//! The card table.

mod batch;
mod caution;
mod command;
mod drill;
mod entries;
mod input;
mod keys;
pub mod lesson;
mod review;
mod row_keys;
mod state;
#[cfg(test)]
mod tests;
mod turns;

pub use batch::Batch;
pub use caution::Caution;
pub use command::{PlayCommand, TableCommand, Zone};
pub use drill::{Attempt, Drill, DrillCommand, DrillKind, Task};
pub use entries::{Act, Entry, pile_of};
pub use keys::{FINISH, SEVERAL};
pub use review::{CardReview, CardReviewCommand};
pub use row_keys::RowKeys;
pub use state::{CardTable, MARKET_COLUMNS};
