//! Games as they are remembered: who played, the moves, and what came of it.

mod accuracy;
mod board;
mod board_fields;
mod clock;
pub mod correspondence;
mod crown;
mod decisions;
mod id;
mod link;
mod name;
mod requests;
mod rivalry;
mod saved;
mod score;
mod shared_game;
mod sides;
mod statistics;
mod swap2;

pub use accuracy::Accuracy;
pub use board::{BoardSummary, Record};
pub use board_fields::BoardFields;
pub use clock::{Clock, TimeControl};
pub use crown::{
    Company, CrownRecord, CrownResult, CrownResults, CrownStatistics, CrownSummary, Deal, History,
    LoggedAct, LoggedTurn, Occupant,
};
pub use decisions::Decision;
pub use id::GameId;
pub(crate) use id::Ids;
pub use link::{Invitation, InvitationError, Link, Route, Secret};
pub use name::Name;
pub use requests::{Ask, Request, Requests};
pub use rivalry::Rivalry;
pub use saved::{Dated, Finished, Saved};
pub use score::{Score, Series};
pub use shared_game::{EarlyEnd, Seat, SharedGame};
pub use sides::{Controller, Sides, Who};
pub use statistics::{BoardResults, CommonMistake, Period, Results, Statistics, Streak};
pub use swap2::{Swap2, SwapChoice};
