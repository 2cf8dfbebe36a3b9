//! Does what the reducer asks for. Both front ends use it.

mod background;
mod search;
mod storage;
#[cfg(test)]
mod tests;
mod worker;

use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Instant;

use background::Waker;
use search::Search;
use storage::Storage;

use crate::app::{Action, Effect, Lane};
use crate::net::Line;
use crate::store::{Store, Warning};
use crate::tty;

pub struct Effects {
    /// One for each lane of queries.
    searches: [Option<Search>; 4],
    storage: Storage,
    line: Option<Line>,
    wake: Waker,
}

impl Effects {
    /// Without a store, nothing is saved.
    pub fn new(store: Option<Store>, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let wake: Waker = Arc::new(wake);
        Self {
            searches: Default::default(),
            storage: Storage::start(store, Arc::clone(&wake)),
            line: None,
            wake,
        }
    }

    /// Starts the effects, and breaks if one of them ends the program.
    pub fn perform(&mut self, effects: Vec<Effect>) -> ControlFlow<()> {
        for effect in effects {
            match effect {
                Effect::Think { ticket, query, pause } => {
                    let lane = query.lane();
                    self.searches[lane as usize] =
                        Some(Search::begin(ticket, query, pause, Arc::clone(&self.wake)));
                }
                Effect::Cancel(lane) => self.searches[lane as usize] = None,
                Effect::Store(request) => self.storage.send(request),
                Effect::Connect { route, is_known } => {
                    // The old one may hold the port that the new one needs.
                    self.line = None;
                    let wake = Arc::clone(&self.wake);
                    self.line = Some(Line::open(route, is_known, move || wake()));
                }
                Effect::Tell(snapshot) => {
                    self.line.iter().for_each(|line| line.send(snapshot.clone()))
                }
                Effect::HangUp => self.line = None,
                Effect::Copy(text) => tty::copy(&text),
                Effect::Quit => return ControlFlow::Break(()),
            }
        }
        ControlFlow::Continue(())
    }

    /// When the next reply that is ready is to be given.
    pub fn deadline(&mut self) -> Option<Instant> {
        self.searches.iter_mut().flatten().filter_map(Search::deadline).min()
    }

    /// A reply that is ready and whose pause is over.
    pub fn due_reply(&mut self) -> Option<Action> {
        let is_due =
            |search: &mut Search| search.deadline().is_some_and(|due| due <= Instant::now());
        self.searches.iter_mut().find_map(|search| search.take_if(is_due))?.reply()
    }

    /// The reply to a query that is outstanding. This waits for the thinking, but not for the pause,
    /// and so leaves out the alarm of a clock.
    pub fn reply(&mut self) -> Option<Action> {
        self.searches[..Lane::Clock as usize].iter_mut().find_map(Option::take)?.reply()
    }

    /// The next thing that the friend or the store has to report.
    pub fn report(&mut self) -> Option<Action> {
        self.line
            .as_ref()
            .and_then(Line::next_event)
            .map(Action::Network)
            .or_else(|| self.storage.next_report())
    }

    /// Waits until everything is saved, and returns the warnings that nobody has seen.
    pub fn finish(mut self) -> Vec<Warning> {
        self.line = None;
        self.storage.finish();
        let warnings =
            |action| if let Action::Warned(warnings) = action { warnings } else { Vec::new() };
        std::iter::from_fn(|| self.report()).flat_map(warnings).collect()
    }
}
