//! The board screen: tic-tac-toe and its larger kin.
//!
//! [`state`] has the screen, which is a record, a turn and a few parts. A key becomes a
//! [`BoardCommand`] in [`keys`], is carried out in [`input`], and changes the game in [`play`].
//! Then the [`keeper`] stores what has changed, and a friend on the [`network`] is told of it.

mod advice;
mod coach;
mod command;
mod friend;
mod input;
mod keeper;
mod keys;
mod network;
mod play;
mod question;
mod start;
mod state;
mod timer;
mod turn;
mod undo;

pub use command::BoardCommand;
pub use keys::{DRAW, SWAP_KEYS};
pub use question::{Proposal, Question};
pub(super) use start::{meet, receive, resume, retry, start};
pub use state::BoardScreen;
pub use turn::Turn;
