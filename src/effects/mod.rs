//! Does what the reducer asks for. Both front ends use it.

mod background;
mod search;
mod storage;
#[cfg(test)]
mod tests;
mod worker;

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use background::Waker;
use search::Search;
use storage::Storage;

use crate::app::{Action, Effect, Lane, Reply, ToWord};
use crate::boards::Threads;
use crate::boards::advisor::Machine;
use crate::net::{Connector, Snapshot};
use crate::record::Route;
use crate::store::{Store, Warning};
use crate::text::Text;
use crate::tty;

/// All the lanes but that of a clock's alarm, which is nothing but a pause.
const THINKING_LANES: [Lane; 4] = [Lane::Play, Lane::Overlay, Lane::Analysis, Lane::Review];

pub struct Effects {
    /// The query that is being worked on in each lane.
    searches: [Option<Search>; THINKING_LANES.len() + 1],
    machine: Arc<Machine>,
    storage: Storage,
    connector: Option<Connector>,
    wake: Waker,
}

impl Effects {
    /// Without a store, nothing is saved.
    pub fn new(
        store: Option<Store>,
        threads: Threads,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        let wake: Waker = Arc::new(wake);
        Self {
            searches: Default::default(),
            machine: Arc::new(Machine::new(threads)),
            storage: Storage::start(store, Arc::clone(&wake)),
            connector: None,
            wake,
        }
    }

    /// Starts the effects, and breaks if one of them ends the program.
    pub fn perform(&mut self, effects: Vec<Effect>) -> ControlFlow<()> {
        for effect in effects {
            match effect {
                Effect::Think { ticket, query, pause } => {
                    let lane = query.lane();
                    let machine = Arc::clone(&self.machine);
                    let search =
                        Search::begin(ticket, query, pause, machine, Arc::clone(&self.wake));
                    self.searches[lane as usize] = Some(search);
                }
                Effect::Cancel(lane) => self.searches[lane as usize] = None,
                Effect::Store(request) => self.storage.send(request),
                Effect::Word(ticket, to_word) => {
                    let ToWord { record, review, naming, language } = *to_word;
                    let words = Text::new(language).annotations(&record, &review, naming);
                    self.searches[Lane::Overlay as usize] =
                        Some(Search::done(ticket, Reply::Worded(words)));
                }
                Effect::Connect { route, is_known } => self.connect(route, is_known),
                Effect::Tell(snapshot) => self.tell(snapshot),
                Effect::HangUp => self.connector = None,
                Effect::Copy(text) => tty::copy(&text),
                Effect::Bell => tty::ring_bell(),
                // News is for the front end.
                Effect::Announce(_) => {}
                Effect::Quit => return ControlFlow::Break(()),
            }
        }
        ControlFlow::Continue(())
    }

    fn connect(&mut self, route: Route, is_known: bool) {
        // The old connector may hold the port that the new one needs, so it is closed first.
        self.connector = None;
        let wake = Arc::clone(&self.wake);
        self.connector = Some(Connector::open(route, is_known, move || wake()));
    }

    /// The friend hears of nothing before it is saved, so that no kill makes this side forget it.
    fn tell(&self, snapshot: Snapshot) {
        if let Some(connector) = &self.connector {
            self.storage.flush();
            connector.send(snapshot);
        }
    }

    /// When the next reply that is ready is to be given.
    pub fn deadline(&mut self) -> Option<Instant> {
        self.searches.iter_mut().flatten().filter_map(Search::deadline).min()
    }

    /// A reply that is ready and whose pause is over.
    pub fn poll_reply(&mut self) -> Option<Action> {
        let now = Instant::now();
        let is_due = |search: &mut Search| search.deadline().is_some_and(|due| due <= now);
        let search = self.searches.iter_mut().find_map(|lane| lane.take_if(is_due))?;
        search.reply()
    }

    /// Whether [`Self::wait_for_reply`] has anything to give.
    pub fn is_thinking(&self) -> bool {
        THINKING_LANES.iter().any(|&lane| self.searches[lane as usize].is_some())
    }

    /// The reply to a query that is outstanding, or a clock's tick if that comes first. This waits
    /// for the thinking, but not for the pause.
    pub fn wait_for_reply(&mut self) -> Option<Action> {
        let lane = *THINKING_LANES.iter().find(|&&lane| self.searches[lane as usize].is_some())?;
        let tick = self.searches[Lane::Clock as usize].as_mut().and_then(Search::deadline);
        if let Some(tick) = tick
            && !self.searches[lane as usize].as_mut()?.is_done_by(tick)
        {
            return self.searches[Lane::Clock as usize].take()?.reply();
        }
        self.searches[lane as usize].take()?.reply()
    }

    /// The next thing that the friend or the store has to report.
    pub fn poll_report(&mut self) -> Option<Action> {
        match self.connector.as_ref().and_then(Connector::next_event) {
            Some(event) => Some(Action::Network(event)),
            None => self.storage.next_report(),
        }
    }

    /// Waits until everything is saved.
    pub fn finish(mut self) -> Unseen {
        self.connector = None;
        self.storage.finish();
        let mut unseen = Unseen::default();
        while let Some(report) = self.poll_report() {
            match report {
                Action::Warned(warnings) => unseen.warnings.extend(warnings),
                Action::Exported(path) => unseen.exports.push(path),
                _ => {}
            }
        }
        unseen
    }
}

/// What the store has reported too late for the screen.
#[derive(Debug, Default)]
pub struct Unseen {
    pub warnings: Vec<Warning>,
    /// The files that records have been written to.
    pub exports: Vec<PathBuf>,
}
