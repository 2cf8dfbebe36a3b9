//! The page at the end of a run of puzzles.

use crate::app::keys::shortcut::{BACK, CONFIRM, QUIT};
use crate::app::keys::{Keymap, Shortcut};
use crate::app::screen::{Destination, Screen, Transition};
use crate::app::session::Session;
use crate::learn::{Run, Study};

const ANOTHER_RUN: Shortcut = Shortcut::new("another-run", CONFIRM.keys).in_bar(5);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunSummaryCommand {
    AnotherRun,
    Back,
    Quit,
}

#[derive(Clone, Debug)]
pub struct RunSummary {
    pub run: Run,
    pub study: Study,
}

impl RunSummary {
    /// What the run has added to the rating for puzzles, if there was one before it.
    pub fn gain(&self, session: &Session) -> Option<i16> {
        Some(session.progress.puzzle_rating.points()? - self.run.rating_before?)
    }
}

impl Screen for RunSummary {
    type Command = RunSummaryCommand;

    fn keymap(&self, _: &Session) -> Keymap<RunSummaryCommand> {
        let mut keymap = Keymap::new();
        keymap.bind(ANOTHER_RUN, RunSummaryCommand::AnotherRun);
        keymap.bind(BACK, RunSummaryCommand::Back);
        keymap.bind(QUIT, RunSummaryCommand::Quit);
        keymap
    }

    fn handle(&mut self, command: RunSummaryCommand, session: &mut Session) -> Transition {
        match command {
            RunSummaryCommand::AnotherRun => Transition::Replace(Destination::Exercise {
                study: self.study,
                seed: session.new_seed(),
            }),
            RunSummaryCommand::Back => Transition::Close,
            RunSummaryCommand::Quit => Transition::Quit,
        }
    }
}
