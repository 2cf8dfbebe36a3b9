//! Does what the reducer asks for. Both front ends use it.

mod clerk;
mod thinker;

use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Instant;

use clerk::Clerk;
use thinker::Thought;

use crate::app::{Action, Effect, Lane};
use crate::store::{Store, Warning};

/// Called, on another thread, when there is news or a thought is done.
type Waker = Arc<dyn Fn() + Send + Sync>;

pub struct Effects {
    /// By [`Lane`].
    thoughts: [Option<Thought>; 2],
    clerk: Clerk,
    wake: Waker,
}

impl Effects {
    /// Without a store, nothing is saved.
    pub fn new(store: Option<Store>, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let wake: Waker = Arc::new(wake);
        Self { thoughts: [None, None], clerk: Clerk::hire(store, Arc::clone(&wake)), wake }
    }

    /// Starts the effects, and breaks if one of them ends the program.
    pub fn perform(&mut self, effects: Vec<Effect>) -> ControlFlow<()> {
        for effect in effects {
            match effect {
                Effect::Think { query, pause } => {
                    let lane = query.lane();
                    self.thoughts[lane as usize] =
                        Some(Thought::begin(query, pause, Arc::clone(&self.wake)));
                }
                Effect::CallOff(lane) => self.thoughts[lane as usize] = None,
                Effect::Store(errand) => self.clerk.send(errand),
                Effect::Quit => return ControlFlow::Break(()),
            }
        }
        ControlFlow::Continue(())
    }

    /// When the next answer that is ready is to be given.
    pub fn deadline(&mut self) -> Option<Instant> {
        self.thoughts.iter_mut().flatten().filter_map(Thought::deadline).min()
    }

    /// An answer that is ready and whose pause is over.
    pub fn due_answer(&mut self) -> Option<Action> {
        let is_due =
            |thought: &mut Thought| thought.deadline().is_some_and(|due| due <= Instant::now());
        self.thoughts.iter_mut().find_map(|thought| thought.take_if(is_due))?.answer()
    }

    /// The answer to the last query about play. This waits for the thinking, but not for the pause.
    pub fn answer(&mut self) -> Option<Action> {
        self.thoughts[Lane::Play as usize].take()?.answer()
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
