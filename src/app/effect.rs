//! What comes out of the reducer.

use std::time::Duration;

use super::news::News;
use super::query::{Lane, Query, Ticket};
use crate::boards::advisor::Review;
use crate::interchange::ScoreSheet;
use crate::learn::Achievement;
use crate::net::Snapshot;
use crate::record::{Finished, GameId, Record, Route, Saved};
use crate::settings::{GameKind, Language, Naming, Setting, Settings};

/// Something that the reducer wants done.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Work out the reply, and give it no sooner than `pause` from now.
    Think {
        ticket: Ticket,
        query: Query,
        pause: Duration,
    },
    /// The reply to the last query in this lane is no longer wanted.
    Cancel(Lane),
    Store(StoreRequest),
    /// Put a review into the words that a record can keep, and reply with them.
    Word(Ticket, Box<ToWord>),
    /// Listen for a friend, or call one. `is_known` says that the two have met before.
    Connect {
        route: Route,
        is_known: bool,
    },
    /// Send this to the friend, once all that was to be stored before it has been.
    Tell(Snapshot),
    HangUp,
    /// Put this on the clipboard.
    Copy(String),
    Bell,
    /// Tell the user of this, if the front end does not show the whole state.
    Announce(News),
    Quit,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ToWord {
    pub record: Record,
    pub review: Review,
    pub naming: Naming,
    pub language: Language,
}

/// Work for the store, which does it in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoreRequest {
    Save(Saved),
    Discard(GameId),
    /// A game or a match goes on under a new id, and so needs its old file no more.
    Supersede {
        old: GameId,
        new: GameId,
    },
    /// Add a result to the history.
    Record(Finished),
    /// Take the result with this origin out of the history again.
    Retract(GameId),
    Remember(Setting, Settings),
    RememberGame(GameKind),
    Games(Ticket),
    Overview(Ticket),
    NoteCrownVisit,
    /// Write a record as a new file.
    Export(ScoreSheet),
    /// The same or else into its own file, with a reply that says whether it is saved.
    SaveSheet {
        ticket: Ticket,
        sheet: ScoreSheet,
        overwrites: bool,
    },
    Achieve(Achievement),
    Progress(Ticket),
    Standing(Ticket),
    /// Read how the last run ended.
    Recall,
}
