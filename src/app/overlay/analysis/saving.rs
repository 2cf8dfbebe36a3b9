//! The question of how to save a record, and what waits for the answer.

use super::board::{AnalysisBoard, Mode};
use crate::app::effect::StoreRequest;
use crate::app::keys::Navigation;
use crate::app::launch::FrontEnd;
use crate::app::query::Ticket;
use crate::app::screen::Transition;
use crate::app::session::Session;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "kebab-case")]
pub enum Answer {
    /// Save it as a new file.
    Copy,
    /// Save it in the file that was opened.
    Overwrite,
    Discard,
}

#[derive(Clone, Debug)]
pub struct SaveQuestion {
    pub answers: Vec<Answer>,
    pub row: usize,
    /// The way out of the screen that has raised the question, if any has.
    way_out: Option<Box<Transition>>,
    /// The save that is under way. The way out is taken only once that has succeeded.
    pub(super) awaited: Option<Ticket>,
}

impl SaveQuestion {
    pub(super) fn new(has_file: bool, way_out: Option<Transition>) -> Self {
        let mut answers = vec![Answer::Copy];
        if has_file {
            answers.push(Answer::Overwrite);
        }
        if way_out.is_some() {
            answers.push(Answer::Discard);
        }
        Self { answers, row: 0, way_out: way_out.map(Box::new), awaited: None }
    }

    pub fn is_before_leaving(&self) -> bool {
        self.way_out.is_some()
    }

    pub fn is_saving(&self) -> bool {
        self.awaited.is_some()
    }

    /// The answer that the cursor is on.
    pub fn answer(&self) -> Answer {
        self.answers[self.row]
    }

    pub(super) fn navigate(&mut self, navigation: Navigation) {
        self.row = navigation.round_list(self.row, self.answers.len());
    }
}

impl AnalysisBoard {
    /// There is nothing to ask unless the record has come from a file.
    pub(super) fn save(&mut self, session: &mut Session) -> Transition {
        let has_file = self.sheet.file().is_some();
        self.change_mode(Mode::Save(SaveQuestion::new(has_file, None)), session);
        if has_file { Transition::Stay } else { self.take_answer(Answer::Copy, session) }
    }

    /// Puts any draft into the record, and says whether closing the board would then lose anything.
    pub(in crate::app) fn keep_draft_and_check_changes(&mut self, session: &mut Session) -> bool {
        self.keep_draft(session);
        self.is_changed
    }

    /// Holds up a way out of the screen until the user has said what becomes of the changes. Where
    /// the keys may come from a script, which expects no question, a copy is kept unasked.
    pub(in crate::app) fn ask_before(
        &mut self,
        way_out: Transition,
        session: &mut Session,
    ) -> Transition {
        if matches!(session.front_end, FrontEnd::Line | FrontEnd::Described) {
            self.keep_copy(session);
            return way_out;
        }
        let question = SaveQuestion::new(self.sheet.file().is_some(), Some(way_out));
        self.change_mode(Mode::Save(question), session);
        // The key that has asked to leave may be Enter or Esc.
        session.guard.await_release();
        Transition::Stay
    }

    /// Saves any changes as a new file, where nobody can be asked.
    pub(in crate::app) fn keep_copy(&mut self, session: &mut Session) {
        if self.keep_draft_and_check_changes(session) {
            session.store(StoreRequest::Export(self.sheet.clone()));
            self.is_changed = false;
        }
    }

    pub(super) fn take_answer(&mut self, answer: Answer, session: &mut Session) -> Transition {
        let Mode::Save(question) = &mut self.mode else { return Transition::Stay };
        if question.is_saving() {
            return Transition::Stay;
        }
        if answer == Answer::Discard {
            return self.end_saving(true, session);
        }
        let sheet = self.sheet.clone();
        let overwrites = answer == Answer::Overwrite;
        question.awaited =
            Some(session.load(|ticket| StoreRequest::SaveSheet { ticket, sheet, overwrites }));
        Transition::Stay
    }

    /// After a failure the question stands, so that another answer can be tried.
    pub(super) fn end_saving(&mut self, is_saved: bool, session: &mut Session) -> Transition {
        let Mode::Save(question) = &mut self.mode else { return Transition::Stay };
        question.awaited = None;
        if !is_saved {
            return Transition::Stay;
        }
        let way_out = question.way_out.take();
        self.is_changed = false;
        self.mode = Mode::Study;
        if way_out.is_some() {
            self.engine.stop(session);
        }
        way_out.map_or(Transition::Stay, |way_out| *way_out)
    }
}
