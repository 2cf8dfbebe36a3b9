//! What is known of a friend on the network.

use crate::net::{Ask, Failure, Snapshot};
use crate::record::{GameId, Invitation, Link, Name, Seat};
use crate::rng;

#[derive(Clone, Debug)]
pub struct Peer {
    pub link: Link,
    pub status: Status,
    pub name: Option<Name>,
    /// A host's, one for each of its addresses.
    pub invitations: Vec<Invitation>,
    /// Whether the two have ever been connected.
    pub has_met: bool,
    /// This side has just started, and may have missed or forgotten moves. Until it has heard the
    /// friend's account of the game it makes no move, and then it takes that account on trust.
    pub(super) is_catching_up: bool,
    /// This side's question that is waiting for an answer.
    pub ask: Option<(Ask, u64)>,
    /// All that it has asked, since consent may arrive after a question is withdrawn.
    pub(super) asked: Vec<Ask>,
    pub(super) answered: Option<u64>,
    pub wants_rematch: bool,
    /// The last snapshots each way, on this connection.
    pub(super) told: Option<Snapshot>,
    pub(super) heard: Option<Snapshot>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    /// For the first connection of this run.
    Waiting,
    Up,
    Lost,
    Left,
    Failed(Failure),
}

impl Peer {
    pub(super) fn new(link: Link, has_met: bool) -> Self {
        Self {
            is_catching_up: has_met || !link.route.is_host(),
            link,
            status: Status::Waiting,
            name: None,
            invitations: Vec::new(),
            has_met,
            ask: None,
            asked: Vec::new(),
            answered: None,
            wants_rematch: false,
            told: None,
            heard: None,
        }
    }

    pub fn is_alive(&self) -> bool {
        !matches!(self.status, Status::Failed(_))
    }

    /// A move made while the connection is down goes out when it is back.
    pub fn allows_moves(&self) -> bool {
        self.has_met && !self.is_catching_up && self.is_alive()
    }

    /// Whether the friend is known to have all that has happened here.
    pub fn is_in_step(&self) -> bool {
        let account =
            |snapshot: &Snapshot| (snapshot.number, snapshot.revision, snapshot.game.clone());
        self.heard.is_some() && self.heard.as_ref().map(account) == self.told.as_ref().map(account)
    }

    /// Whether something has happened here that waits for the connection to come back.
    pub fn has_missed_news(&self) -> bool {
        self.is_alive() && self.status != Status::Up && !self.is_in_step()
    }

    /// This side's.
    pub(super) fn seat(&self) -> Seat {
        if self.link.route.is_host() == self.link.number.is_multiple_of(2) {
            Seat::First
        } else {
            Seat::Second
        }
    }

    /// The same whenever this side comes to this game, and different for the friend, who may share
    /// its data folder.
    pub(super) fn origin(&self) -> GameId {
        GameId(rng::branch(
            self.link.meeting,
            2 * u64::from(self.link.number) + u64::from(self.link.route.is_host()),
        ))
    }
}
