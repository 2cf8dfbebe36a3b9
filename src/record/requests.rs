//! What this side has asked of a friend on the network, and may yet be granted.

use serde::{Deserialize, Serialize};

use crate::rng::hexadecimal;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    pub ask: Ask,
    /// It tells this request from earlier ones.
    #[serde(with = "hexadecimal")]
    pub id: u64,
    /// How many moves had been made when it was asked.
    pub ply: usize,
}

/// They are stored with the game, since an answer can come after a restart.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Requests {
    waiting: Option<Request>,
    /// These are no longer wanted, but the friend may have said yes before hearing that.
    withdrawn: Vec<Request>,
}

impl Requests {
    /// The request that waits for an answer.
    pub fn waiting(&self) -> Option<Request> {
        self.waiting
    }

    /// The requests of one kind that the friend may grant.
    pub fn open(&self, ask: Ask) -> impl Iterator<Item = Request> {
        self.waiting.iter().chain(&self.withdrawn).copied().filter(move |open| open.ask == ask)
    }

    pub fn is_open(&self, ask: Ask) -> bool {
        self.open(ask).next().is_some()
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_none() && self.withdrawn.is_empty()
    }

    /// Makes a request. One that is waiting already keeps its id.
    pub fn make(&mut self, request: Request) {
        if self.waiting.is_some_and(|waiting| waiting.ask == request.ask) {
            return;
        }
        self.withdraw();
        self.withdrawn.retain(|old| old.ask != request.ask || old.ply != request.ply);
        self.waiting = Some(request);
    }

    pub fn withdraw(&mut self) {
        self.withdrawn.extend(self.waiting.take());
    }

    /// Forgets the requests that can no longer be granted.
    pub fn close(&mut self, is_closed: impl Fn(&Request) -> bool) {
        self.waiting = self.waiting.filter(|request| !is_closed(request));
        self.withdrawn.retain(|request| !is_closed(request));
    }
}
