//! The requests that read from the store, and the actions that answer them.

use crate::app::{Action, Reply, Ticket};
use crate::learn::RecentResults;
use crate::record::Statistics;
use crate::store::{self, Loaded, Store};

pub enum Read {
    Games(Ticket),
    Statistics(Ticket),
    Progress(Ticket),
    Medals(Ticket),
    Recall,
}

impl Read {
    /// The answer, or `None` if the read was cancelled or has nothing to tell. A page that is
    /// waiting gets an answer even without a store.
    pub fn answer(
        self,
        store: Option<&Store>,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Option<Loaded<Action>> {
        let mut warnings = Vec::new();
        let action = match self {
            Self::Games(ticket) => {
                let games = match store {
                    Some(store) => store.games(is_cancelled)?.keep_warnings_in(&mut warnings),
                    None => Vec::new(),
                };
                Action::Reply(ticket, Reply::Games { games, now: store::now() })
            }
            Self::Statistics(ticket) => {
                let history = match store {
                    Some(store) => {
                        store.history_unless(is_cancelled)?.keep_warnings_in(&mut warnings)
                    }
                    None => Vec::new(),
                };
                Action::Reply(ticket, Reply::Statistics(Statistics::of(&history).into()))
            }
            Self::Progress(ticket) => {
                let progress = store::progress(store, |_| true).keep_warnings_in(&mut warnings);
                Action::Reply(ticket, Reply::Progress(progress.into()))
            }
            Self::Medals(ticket) => {
                let medals = store?.medals(is_cancelled)?;
                Action::Reply(ticket, Reply::Medals(medals))
            }
            Self::Recall => recall(store?)?,
        };
        Some(Loaded { value: action, warnings })
    }
}

fn recall(store: &Store) -> Option<Action> {
    let (results, greeting) = store.recall();
    // With nothing to tell, the event loop is not even woken.
    if results == RecentResults::default() && greeting.is_none() {
        return None;
    }
    Some(Action::Recalled(results, greeting))
}
