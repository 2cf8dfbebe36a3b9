//! Does what the reducer asks for. Both front ends use it.

mod clerk;

use std::ops::ControlFlow;
use std::time::Instant;

use clerk::Clerk;

use crate::app::{Action, Effect, Question};
use crate::store::{Store, Warning};

pub struct Effects {
    /// A new question replaces the last one, whose answer would be dropped anyway.
    thinking: Option<(Question, Instant)>,
    clerk: Clerk,
}

impl Effects {
    /// Without a store, nothing is saved. `wake` is called, on another thread, when there is
    /// something new in [`Self::news`].
    pub fn new(store: Option<Store>, wake: impl Fn() + Send + 'static) -> Self {
        Self { thinking: None, clerk: Clerk::hire(store, wake) }
    }

    /// Starts the effects, and breaks if one of them ends the program.
    pub fn perform(&mut self, effects: Vec<Effect>) -> ControlFlow<()> {
        for effect in effects {
            match effect {
                Effect::Think { question, pause } => {
                    self.thinking = Some((question, Instant::now() + pause));
                }
                Effect::Store(errand) => self.clerk.send(errand),
                Effect::Quit => return ControlFlow::Break(()),
            }
        }
        ControlFlow::Continue(())
    }

    /// When [`Self::answer`] is due.
    pub fn deadline(&self) -> Option<Instant> {
        self.thinking.map(|(_, due)| due)
    }

    /// The machine's move, without waiting for the deadline.
    pub fn answer(&mut self) -> Option<Action> {
        self.thinking.take().and_then(|(question, _)| question.answer())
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
