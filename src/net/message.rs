//! What two programs say to each other, and what the connection tells its own.

use std::net::SocketAddr;

use serde::{Deserialize, Serialize};

use crate::record::{Ask, Invitation, Score, Secret};

/// How one side sees the meeting. A program ignores the fields that it does not know.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    /// The name of the sender.
    pub name: String,
    /// The meeting's id, which is the same at both ends and for every game of the meeting.
    pub meeting: u64,
    /// The game's number in the meeting, counted from 0.
    pub number: u32,
    /// The score of the games before it, with the sender first. Not every release sends one.
    pub score: Option<Score>,
    /// How many times moves of this game have been taken back.
    pub revision: u32,
    /// The game's code. A new guest has none.
    pub game: Option<String>,
    pub clock: Option<Times>,
    /// A question, and a number that tells it from earlier ones.
    pub ask: Option<(Ask, u64)>,
    /// The number of the last question that this side has answered.
    pub answered: Option<u64>,
}

impl Snapshot {
    pub fn has_same_game_as(&self, other: &Self) -> bool {
        self.number == other.number && self.revision == other.revision && self.game == other.game
    }
}

/// The state of the clock, in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Times {
    pub base: u32,
    pub increment: u32,
    /// The time that the sender has left.
    pub own: u32,
    /// The time that the receiver has left.
    pub other: u32,
}

/// What one frame holds, as JSON.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Message {
    State(Snapshot),
    /// There is no news, but the line is alive.
    Ping,
    Bye,
    /// Somebody with the secret has connected since.
    Replaced,
}

/// What the connection tells its own program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Listening {
        address: SocketAddr,
        secret: Secret,
        invitations: Vec<Invitation>,
    },
    Connected,
    Heard(Snapshot),
    /// The connection has dropped, and may yet come back.
    Lost,
    /// The friend has said goodbye.
    Left,
    Failed(Failure),
}

/// Why there will be no more connections.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "kebab-case")]
pub enum Failure {
    /// The host cannot listen. The text has its address, and the system's words for the cause.
    CannotListen(String),
    /// The guest cannot reach the host. The text has the system's words for the cause.
    CannotReach(String),
    WrongSecret,
    /// The host speaks this version of the protocol.
    Version(u8),
    NotSanmoku,
    /// Another guest with the secret has taken this one's place.
    Replaced,
    /// The friend's program has sent something that the rules do not allow.
    Illegal,
}
