//! What two programs say to each other, and what the connection tells its own.

use std::net::SocketAddr;

use serde::{Deserialize, Serialize};

use crate::record::{Invitation, Secret};

/// How one side sees the meeting.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    pub name: String,
    pub meeting: u64,
    pub number: u32,
    pub revision: u32,
    /// The game's code. A new guest has none.
    pub game: Option<String>,
    pub clock: Option<Times>,
    /// A question, and a number that tells it from earlier ones.
    pub ask: Option<(Ask, u64)>,
    /// The number of the last question that this side has answered.
    pub answered: Option<u64>,
}

/// In milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Times {
    pub base: u32,
    pub increment: u32,
    pub own: u32,
    pub other: u32,
}

/// What needs the friend's consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Ask {
    Undo,
    Draw,
    Rematch,
}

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Listening {
        address: SocketAddr,
        secret: Secret,
        invitations: Vec<Invitation>,
    },
    Connected,
    Heard(Snapshot),
    /// It may yet come back.
    Lost,
    Left,
    Failed(Failure),
}

/// Why there will be no more connections.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "kebab-case")]
pub enum Failure {
    /// With the system's words for the cause.
    CannotListen(String),
    CannotReach(String),
    WrongSecret,
    /// The host speaks this version of the protocol.
    Version(u8),
    NotSanmoku,
    Replaced,
    /// The friend's program has sent something that the rules do not allow.
    Illegal,
}
