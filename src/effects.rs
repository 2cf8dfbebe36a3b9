//! Does what the reducer asks for. Both front ends use it.

use std::ops::ControlFlow;
use std::time::Instant;

use crate::app::{Action, Effect, Question};

#[derive(Debug, Default)]
pub struct Effects {
    /// A new question replaces the last one, whose answer would be dropped anyway.
    thinking: Option<(Question, Instant)>,
}

impl Effects {
    /// Starts the effects, and breaks if one of them ends the program.
    pub fn perform(&mut self, effects: Vec<Effect>) -> ControlFlow<()> {
        for effect in effects {
            match effect {
                Effect::Think { question, pause } => {
                    self.thinking = Some((question, Instant::now() + pause));
                }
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
}
