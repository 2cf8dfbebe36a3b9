//! The connection to a friend's program.
//!
//! Each side sends its whole [`Snapshot`] of the game whenever that changes, and again on every new
//! connection. So nothing has to be queued or resent, and a message that comes twice does no harm.
//!
//! [`wire`] makes a stream private, [`connection`] keeps one alive, and [`host`] and [`guest`] get
//! a new one when it drops. All of it runs on plain threads.

mod connection;
mod connector;
mod guest;
mod host;
mod message;
#[cfg(test)]
mod tests;
mod wire;

pub use connector::Connector;
pub use host::{ANYWHERE, USUAL_PORT};
pub use message::{Event, Failure, Snapshot, Times};
