//! Words for playing with other people.

mod msg;
mod words;

pub use msg::FriendMsg;
