//! Does what the reducer asks for. Both front ends use it.

mod clerk;
mod thinker;

use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Instant;

use clerk::Clerk;
use thinker::Thought;

use crate::app::{Action, Effect};
use crate::store::{Store, Warning};

/// Called, on another thread, when there is news or a thought is done.
type Waker = Arc<dyn Fn() + Send + Sync>;

pub struct Effects {
    /// A new query replaces the last one, whose answer would be dropped anyway.
    thought: Option<Thought>,
    clerk: Clerk,
    wake: Waker,
}

impl Effects {
    /// Without a store, nothing is saved.
    pub fn new(store: Option<Store>, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let wake: Waker = Arc::new(wake);
        Self { thought: None, clerk: Clerk::hire(store, Arc::clone(&wake)), wake }
    }

    /// Starts the effects, and breaks if one of them ends the program.
    pub fn perform(&mut self, effects: Vec<Effect>) -> ControlFlow<()> {
        for effect in effects {
            match effect {
                Effect::Think { query, pause } => {
                    self.thought = Some(Thought::begin(query, pause, Arc::clone(&self.wake)))
                }
                Effect::Store(errand) => self.clerk.send(errand),
                Effect::Quit => return ControlFlow::Break(()),
            }
        }
        ControlFlow::Continue(())
    }

    /// When [`Self::answer`] is due, if it is ready.
    pub fn deadline(&mut self) -> Option<Instant> {
        self.thought.as_mut()?.deadline()
    }

    /// The machine's answer. This waits for the thinking, but not for the pause.
    pub fn answer(&mut self) -> Option<Action> {
        self.thought.take()?.answer()
    }

    /// The next thing that the store has to report.
    pub fn news(&mut self) -> Option<Action> {
        self.clerk.news()
    }

    /// Waits until everything is saved, and returns the warnings that nobody has seen.
    pub fn finish(mut self) -> Vec<Warning> {
        self.clerk.dismiss();
        let warnings =
            |action| if let Action::Warned(warnings) = action { warnings } else { Vec::new() };
        std::iter::from_fn(|| self.news()).flat_map(warnings).collect()
    }
}
