//! The board screen: tic-tac-toe and its larger kin.

mod coach;
mod commands;
mod endings;
mod keys;
mod merge;
mod network;
mod opening;
mod peer;
mod placing;
mod state;
mod timer;
mod turns;
mod undo;

pub use coach::COACHING;
pub use opening::SWAP_KEYS;
pub use peer::{Peer, Status};
pub use state::{BoardScreen, Proposal, Turn};
