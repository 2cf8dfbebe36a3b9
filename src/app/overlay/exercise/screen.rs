//! The keys of an exercise, and the way from one task to the next.

use super::attempt::{Attempt, Hint, Phase};
use crate::app::command::Command;
use crate::app::effect::Effect;
use crate::app::key::Key::Char;
use crate::app::keymap::{BACK, Binding, CONFIRM, HELP, Keymap, PROMPT, QUIT, TIP, UNDO, bind};
use crate::app::launch::FrontEnd;
use crate::app::message::Message;
use crate::app::picker::{Picked, Picker};
use crate::app::query::{Lane, Reply, Ticket};
use crate::app::repeat::Press;
use crate::app::screen::{Screen, Transition};
use crate::app::session::Session;
use crate::boards::rules::Labels;
use crate::boards::{Refusal, Spot};
use crate::learn::{Achievement, Agenda, DailyEffort, DailyResult, Origin, Study, Task};

const SKIP: Binding = bind(&[Char('s')], Command::Skip);
const WITH_LABELS: &[Binding] = &[PROMPT, CONFIRM, TIP, UNDO, SKIP, BACK, HELP, QUIT];
const WITH_DIGITS: &[Binding] = WITH_LABELS.split_at(1).1;
const WHEN_SOLVED: &[Binding] = &[bind(CONFIRM.keys, Command::Continue), BACK, HELP, QUIT];
const WHEN_FAILED: &[Binding] =
    &[bind(CONFIRM.keys, Command::Retry), UNDO, TIP, SKIP, BACK, HELP, QUIT];
const IN_LINE_MODE: &[Binding] = &[bind(&[Char('b')], Command::Board), TIP, UNDO, SKIP, HELP, QUIT];

#[derive(Clone, Debug)]
pub struct Exercise {
    pub origin: Origin,
    pub attempt: Attempt,
    pub picker: Picker,
    /// How many tasks have been set, this one included.
    pub number: usize,
    /// Whether solving this task has completed a lesson.
    pub completes_lesson: bool,
    agenda: Agenda,
}

impl Exercise {
    /// `None` if there is nothing to solve.
    pub(in crate::app) fn new(study: Study, seed: u64, session: &Session) -> Option<Self> {
        Self::next_on(Agenda::new(study, seed), 1, session)
    }

    fn next_on(mut agenda: Agenda, number: usize, session: &Session) -> Option<Self> {
        let Task { problem, origin } = agenda.next(&session.progress)?;
        let mut picker = Picker::new(problem.rules());
        // A large board may have to scroll, and the play is around the last move.
        let last = problem.game.moves().last().filter(|_| problem.rules().has_stones());
        picker.cursor = last.copied().unwrap_or(picker.cursor);
        picker.follow(problem.game.position());
        let mut attempt = Attempt::new(problem);
        if let Origin::Daily(day) = origin {
            let DailyEffort { failures, had_hint } = session.progress.effort(day);
            (attempt.tries, attempt.had_hint) = (failures + 1, had_hint);
        }
        Some(Self { origin, attempt, picker, number, completes_lesson: false, agenda })
    }

    pub fn study(&self) -> Study {
        self.agenda.study
    }

    fn go_on(&mut self, session: &mut Session) -> Transition {
        session.request(Effect::Cancel(Lane::Overlay));
        match Self::next_on(self.agenda.clone(), self.number + 1, session) {
            Some(next) => *self = next,
            None => return Transition::Close,
        }
        Transition::Stay
    }

    fn place(&mut self, spot: Spot, session: &mut Session) -> Transition {
        if let Phase::Waiting(_) = self.attempt.phase {
            return Transition::Say(Message::MachineIsThinking);
        }
        let is_taken = self.attempt.game.position().mark(spot).is_some();
        match self.attempt.play(spot, session) {
            Ok(()) => self.picker.point_at(spot),
            Err(refusal) => {
                return self.picker.refuse(
                    spot,
                    if is_taken { Refusal::Taken } else { refusal }.into(),
                    session,
                );
            }
        }
        self.settle(session);
        Transition::Stay
    }

    /// Does what the attempt's new state calls for.
    fn settle(&mut self, session: &mut Session) {
        self.note_effort(session);
        let attempt = &self.attempt;
        match (&attempt.phase, &attempt.hint) {
            (Phase::Solving, Hint::Move(tip)) => self.picker.point_at(tip.spot),
            (Phase::Solving, _) => self.picker.follow(attempt.game.position()),
            (Phase::Solved, _) => {
                if let Some(achievement) =
                    self.agenda.solved(&self.origin, attempt.problem.rules(), attempt.is_clean())
                {
                    self.completes_lesson = matches!(self.origin, Origin::Step(..));
                    session.achieve(achievement);
                }
                if let Origin::Daily(day) = self.origin {
                    let (DailyEffort { failures, had_hint }, streak) =
                        (session.progress.effort(day), session.progress.streak(day));
                    session.daily_result =
                        Some(DailyResult { day, tries: failures + 1, had_hint, streak });
                }
            }
            (Phase::Waiting(_) | Phase::Failed(_), _) => {}
        }
    }

    /// Once a daily puzzle is solved, playing it again changes nothing.
    fn note_effort(&self, session: &mut Session) {
        let effort =
            DailyEffort { failures: self.attempt.failures(), had_hint: self.attempt.had_hint };
        if let Origin::Daily(day) = self.origin
            && !session.progress.has_solved(day)
            && effort != session.progress.effort(day)
        {
            session.achieve(Achievement::DailyEffort(day, effort));
        }
    }

    fn retry(&mut self, ply: usize, session: &mut Session) {
        session.request(Effect::Cancel(Lane::Overlay));
        self.attempt.retry(ply);
        self.picker.follow(self.attempt.game.position());
    }
}

impl Screen for Exercise {
    fn keymap(&self, session: &Session) -> Keymap {
        let bindings = match self.attempt.phase {
            _ if session.front_end != FrontEnd::FullScreen => IN_LINE_MODE,
            Phase::Solved => return Keymap::without_arrows(WHEN_SOLVED),
            Phase::Failed(_) => return Keymap::with_arrows(WHEN_FAILED),
            _ if self.picker.rules.labels() == Labels::Digit => WITH_DIGITS,
            _ => WITH_LABELS,
        };
        self.picker.keymap(bindings, session)
    }

    fn handle(&mut self, command: Command, session: &mut Session) -> Transition {
        // A held Enter would answer, go on, and answer the next task too.
        if let (Command::Confirm, Press::MaybeHeld)
        | (Command::Confirm | Command::Continue | Command::Retry, Press::Held) =
            (command, session.press)
        {
            return Transition::Stay;
        }
        if let Phase::Solving | Phase::Waiting(_) = self.attempt.phase {
            let keymap = self.keymap(session);
            match self.picker.handle(command, self.attempt.game.position(), keymap, session) {
                Some(Picked::Spot(spot)) => return self.place(spot, session),
                Some(Picked::Nothing(transition)) => return transition,
                None => {}
            }
        }
        let (start, is_at_start) =
            (self.attempt.problem.game.moves().len(), self.attempt.is_at_start());
        match (command, &mut self.attempt.phase) {
            (Command::Back, _) => {
                session.request(Effect::Cancel(Lane::Overlay));
                return Transition::Close;
            }
            (Command::Continue, Phase::Solved) => return self.go_on(session),
            (_, Phase::Solved) => {}
            (Command::Skip, _) => {
                self.agenda.skip();
                return self.go_on(session);
            }
            (Command::Undo, _) if is_at_start => return Transition::Say(Message::NothingToUndo),
            (Command::Undo, _) => self.retry(start, session),
            (Command::Retry | Command::Tip, Phase::Failed(failure)) => {
                let ply = failure.ply;
                self.retry(ply, session);
                if command == Command::Tip {
                    self.attempt.ask_for_hint(session);
                }
            }
            (Command::Move(direction), Phase::Failed(failure)) => {
                failure.punishment.step(direction.rows() + direction.columns())
            }
            (Command::Tip, Phase::Solving) => self.attempt.ask_for_hint(session),
            _ => {}
        }
        self.note_effort(session);
        Transition::Stay
    }

    fn awaits(&self, ticket: Ticket) -> bool {
        self.attempt.awaits(ticket)
    }

    fn receive(&mut self, reply: Reply, session: &mut Session) -> Transition {
        self.attempt.receive(reply, session);
        self.settle(session);
        Transition::Stay
    }
}
