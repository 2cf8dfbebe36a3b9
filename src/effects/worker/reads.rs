//! The requests that read from the store, and the actions that answer them.

use crate::app::{Action, Reply, Ticket};
use crate::learn::{RecentResults, Standing};
use crate::store::{self, Loaded, Overview, Store};

pub enum Read {
    Games(Ticket),
    Overview(Ticket),
    Progress(Ticket),
    Standing(Ticket),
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
            Self::Overview(ticket) => {
                let overview = match store {
                    Some(store) => store.overview(is_cancelled)?.keep_warnings_in(&mut warnings),
                    None => Overview::default(),
                };
                Action::Reply(ticket, Reply::Overview(overview.into()))
            }
            Self::Progress(ticket) => {
                let progress = store::progress(store, |_| true).keep_warnings_in(&mut warnings);
                Action::Reply(ticket, Reply::Progress(progress.into()))
            }
            Self::Standing(ticket) => {
                let standing = match store {
                    Some(store) => store.standing(is_cancelled)?,
                    None => Standing::default(),
                };
                Action::Reply(ticket, Reply::Standing(standing.into()))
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
