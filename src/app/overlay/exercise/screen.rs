//! The keys of an exercise, and the way from one task to the next.

use super::attempt::{Attempt, Hint, Phase};
use crate::app::effect::Effect;
use crate::app::keys::shortcut::{
    BACK, CONFIRM, COPY, HELP, NEXT_TASK, PROMPT, QUIT, READ_BOARD, RETRY, SKIP, TIP, UNDO,
};
use crate::app::keys::{Keymap, Navigation};
use crate::app::launch::GameToStart;
use crate::app::message::Message;
use crate::app::news::News;
use crate::app::overlay::RunSummary;
use crate::app::picker::{self, Picked, Picker, PickerCommand};
use crate::app::query::{Lane, Reply, Ticket};
use crate::app::screen::{Destination, Screen, Transition};
use crate::app::session::Session;
use crate::boards::Spot;
use crate::boards::rules::Labels;
use crate::learn::{
    Achievement, Agenda, Course, DailyEffort, DailyResult, Origin, Problem, Run, Study, Task,
};
use crate::settings::Opponent;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExerciseCommand {
    Pick(PickerCommand),
    /// Steps through what the machine makes of a wrong move.
    Navigate(Navigation),
    Hint,
    /// Goes back to the start of the task.
    StartAgain,
    /// Goes back to before the wrong move.
    Retry,
    /// Goes on from a solved task to the next.
    Continue,
    Skip,
    /// Copies the picture of a solved daily puzzle.
    Copy,
    ReadBoard,
    Back,
    Help,
    Quit,
}

#[derive(Clone, Debug)]
pub struct Exercise {
    pub origin: Origin,
    pub attempt: Attempt,
    pub picker: Picker,
    /// How many tasks have been set, this one included.
    pub number: usize,
    /// Whether solving this task has completed a lesson.
    pub completes_lesson: bool,
    /// The puzzles before this one, if they are a run with an end.
    pub run: Option<Run>,
    is_miss_noted: bool,
    agenda: Agenda,
}

impl Exercise {
    /// Opens on the study's first task, if there is anything to solve.
    pub(in crate::app) fn new(study: Study, seed: u64, session: &mut Session) -> Option<Self> {
        // The Enter that has opened the exercise must not answer it too.
        session.guard.await_release();
        let mut exercise = Self::next_on(Agenda::new(study, seed), 1, session)?;
        if let Study::Puzzles { length: Some(length), .. } = study {
            exercise.run = Some(Run::new(length, session.progress.puzzle_rating.points()));
        }
        Some(exercise)
    }

    fn next_on(mut agenda: Agenda, number: usize, session: &Session) -> Option<Self> {
        let Task { problem, origin } = agenda.next(&session.progress)?;
        let mut picker = Picker::new(problem.rules());
        picker.move_cursor_to(first_cursor(&problem));
        let mut attempt = Attempt::new(problem);
        if let Origin::Daily(day) = origin {
            let effort = session.progress.effort(day);
            attempt.tries = effort.failures + 1;
            attempt.had_hint = effort.had_hint;
        }
        Some(Self {
            origin,
            attempt,
            picker,
            number,
            completes_lesson: false,
            run: None,
            is_miss_noted: false,
            agenda,
        })
    }

    pub fn study(&self) -> Study {
        self.agenda.study
    }

    /// The course that solving this task has brought to its end.
    pub fn completed_course(&self) -> Option<Course> {
        let Origin::Step(lesson, _) = self.origin else { return None };
        (self.completes_lesson && lesson.next().is_none()).then_some(lesson.course)
    }

    fn go_on(&mut self, session: &mut Session) -> Transition {
        session.cancel(Lane::Overlay);
        if let Some(course) = self.completed_course()
            && session.is_full_screen()
        {
            return play_first_game(course, session);
        }
        if let Some(run) = &mut self.run {
            run.solutions.push(self.attempt.solution());
            if run.is_over() {
                let summary = RunSummary { run: run.clone(), study: self.agenda.study };
                return Transition::Replace(Destination::RunSummary(summary));
            }
        }
        match Self::next_on(self.agenda.clone(), self.number + 1, session) {
            Some(next) => {
                *self = Self { run: self.run.take(), ..next };
                session.announce(News::Opened);
                Transition::Stay
            }
            None if session.is_full_screen() => Transition::Close,
            // Line mode was started for the exercise, and has no menu to go back to.
            None => Transition::Quit,
        }
    }

    fn pick(&mut self, command: PickerCommand, session: &mut Session) -> Transition {
        if !self.attempt.is_open() {
            return Transition::Stay;
        }
        let transition = match self.picker.handle(command, self.attempt.game.position(), session) {
            Picked::Spot(spot) => self.place(spot, session),
            Picked::Nothing(transition) => transition,
        };
        // A held Enter would answer, go on, and answer the next task too.
        if command == PickerCommand::Confirm {
            if self.attempt.is_open() {
                session.guard.await_release();
            } else {
                session.guard.await_release_or_second_press();
            }
        }
        transition
    }

    fn place(&mut self, spot: Spot, session: &mut Session) -> Transition {
        if let Phase::Waiting(_) = self.attempt.phase {
            return Transition::Say(Message::MachineIsThinking);
        }
        let ply = self.attempt.game.moves().len();
        if let Err(refusal) = self.attempt.play(spot, session) {
            return self.picker.refuse(spot, refusal, self.attempt.game.position(), session);
        }
        session.announce(News::Tried { ply });
        self.picker.point_at(spot);
        self.settle(session);
        Transition::Stay
    }

    /// Does what the attempt's new state calls for.
    fn settle(&mut self, session: &mut Session) {
        self.note_effort(session);
        match (&self.attempt.phase, &self.attempt.hint) {
            (Phase::Solving, Hint::Move(tip)) => self.picker.point_at(tip.spot),
            (Phase::Solving, _) => self.picker.follow(self.attempt.game.position()),
            (Phase::Solved, _) => self.note_solved(session),
            (Phase::Failed(_), _) => self.note_miss(session),
            (Phase::Waiting(_), _) => {}
        }
    }

    /// It is the first try that counts for the rating.
    fn note_miss(&mut self, session: &mut Session) {
        if self.origin == Origin::Puzzle && self.attempt.is_clean() && !self.is_miss_noted {
            self.is_miss_noted = true;
            let problem = &self.attempt.problem;
            session.achieve(Achievement::Miss {
                rules: problem.rules(),
                difficulty: problem.difficulty,
            });
        }
    }

    /// What there is to share, if this is a daily puzzle that has been solved.
    pub fn daily_result(&self, session: &Session) -> Option<DailyResult> {
        match (&self.origin, &self.attempt.phase) {
            (Origin::Daily(_), Phase::Solved) => session.daily_result,
            _ => None,
        }
    }

    fn note_solved(&mut self, session: &mut Session) {
        let today = session.progress.today();
        // A puzzle that is solved ahead of its day would lengthen a streak.
        let is_ahead = matches!(self.origin, Origin::Daily(day) if day > today);
        if !is_ahead
            && let Some(achievement) =
                self.agenda.solved(&self.origin, &self.attempt.problem, self.attempt.is_clean())
        {
            self.completes_lesson = matches!(self.origin, Origin::Step(..));
            session.achieve(achievement);
        }
        if let Origin::Daily(day) = self.origin {
            session.daily_result = Some(session.progress.daily_result(day));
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

    /// Goes back to the first `ply` moves, for another try.
    fn go_back_to(&mut self, ply: usize, session: &mut Session) {
        session.cancel(Lane::Overlay);
        self.attempt.retry(ply);
        self.picker.follow(self.attempt.game.position());
        session.announce(News::Retried);
    }

    fn take_back_wrong_move(&mut self, session: &mut Session) {
        if let Phase::Failed(failure) = &self.attempt.phase {
            self.go_back_to(failure.ply, session);
        }
    }

    fn give_hint(&mut self, session: &mut Session) {
        self.take_back_wrong_move(session);
        if let Phase::Solving = self.attempt.phase {
            self.attempt.ask_for_hint(session);
            self.settle(session);
            session.announce(News::Tip);
        }
    }

    fn step_through_punishment(&mut self, navigation: Navigation) {
        if let Phase::Failed(failure) = &mut self.attempt.phase
            && let Navigation::Step(direction) = navigation
        {
            failure.punishment.step(direction.along());
        }
    }

    fn keys_while_open(&self, session: &Session) -> Keymap<ExerciseCommand> {
        if self.picker.prompt().is_some() {
            return picker::prompt_keymap(ExerciseCommand::Pick, ExerciseCommand::Quit);
        }
        let rules = self.picker.rules();
        let can_undo = matches!(self.attempt.phase, Phase::Solving) && !self.attempt.is_at_start();
        let mut keymap = Keymap::new();
        if session.is_full_screen() {
            if rules.labels() != Labels::Digit {
                keymap.bind(PROMPT, ExerciseCommand::Pick(PickerCommand::OpenPrompt));
            }
            keymap.bind(CONFIRM, ExerciseCommand::Pick(PickerCommand::Confirm));
        } else {
            keymap.bind(READ_BOARD, ExerciseCommand::ReadBoard);
        }
        keymap.bind(TIP, ExerciseCommand::Hint);
        keymap.bind(UNDO, ExerciseCommand::StartAgain).offer_if(can_undo);
        keymap.bind(SKIP, ExerciseCommand::Skip);
        bind_the_rest(&mut keymap, session);
        picker::bind_picking(&mut keymap, ExerciseCommand::Pick, rules, session);
        keymap
    }
}

pub fn copy_daily(result: DailyResult, session: &mut Session) -> Transition {
    session.request(Effect::Copy(result.picture(session.settings.is_ascii)));
    Transition::Say(Message::CopiedResult)
}

fn play_first_game(course: Course, session: &mut Session) -> Transition {
    let (rules, level) = course.first_game();
    session.next.rules = rules;
    session.next.opponent = Opponent::Machine;
    session.next.has_swap2 = false;
    session.choose_level(rules, level.into());
    Transition::Play(GameToStart::Board)
}

/// A free cell that is no answer. It is near the last move, since a large board may have to scroll.
fn first_cursor(problem: &Problem) -> Spot {
    let rules = problem.rules();
    let last_move = problem.game.moves().last().copied().unwrap_or(rules.centre());
    let distance = |spot| rules.shape().map_or(0, |shape| shape.distance(spot, last_move));
    let moves = problem.game.position().legal_moves().into_iter();
    moves
        .min_by_key(|&spot| (problem.solutions.contains(&spot), distance(spot)))
        .unwrap_or(last_move)
}

fn keys_when_failed(session: &Session) -> Keymap<ExerciseCommand> {
    let mut keymap = Keymap::with_arrows(ExerciseCommand::Navigate);
    keymap.bind(RETRY, ExerciseCommand::Retry);
    keymap.bind(UNDO, ExerciseCommand::StartAgain).offer_if(false);
    keymap.bind(TIP, ExerciseCommand::Hint);
    keymap.bind(SKIP, ExerciseCommand::Skip);
    bind_the_rest(&mut keymap, session);
    keymap
}

fn keys_when_solved(exercise: &Exercise, session: &Session) -> Keymap<ExerciseCommand> {
    let mut keymap = Keymap::new();
    if exercise.daily_result(session).is_some() {
        keymap.bind(COPY, ExerciseCommand::Copy);
    }
    keymap.bind(NEXT_TASK, ExerciseCommand::Continue);
    bind_the_rest(&mut keymap, session);
    keymap
}

fn bind_the_rest(keymap: &mut Keymap<ExerciseCommand>, session: &Session) {
    if session.is_full_screen() {
        keymap.bind(BACK, ExerciseCommand::Back);
    }
    keymap.bind(HELP, ExerciseCommand::Help);
    keymap.bind(QUIT, ExerciseCommand::Quit);
}

impl Screen for Exercise {
    type Command = ExerciseCommand;

    fn keymap(&self, session: &Session) -> Keymap<ExerciseCommand> {
        match self.attempt.phase {
            Phase::Solving | Phase::Waiting(_) => self.keys_while_open(session),
            Phase::Failed(_) => keys_when_failed(session),
            Phase::Solved => keys_when_solved(self, session),
        }
    }

    fn handle(&mut self, command: ExerciseCommand, session: &mut Session) -> Transition {
        if !matches!(
            command,
            ExerciseCommand::Pick(_) | ExerciseCommand::Back | ExerciseCommand::Help
        ) {
            self.picker.interrupt();
        }
        // The Enter that opens the next try or task must not answer it too.
        if matches!(command, ExerciseCommand::Retry | ExerciseCommand::Continue) {
            session.guard.await_release();
        }
        let is_solved = matches!(self.attempt.phase, Phase::Solved);
        match command {
            ExerciseCommand::Pick(command) => return self.pick(command, session),
            ExerciseCommand::Navigate(navigation) => self.step_through_punishment(navigation),
            ExerciseCommand::Hint => self.give_hint(session),
            ExerciseCommand::StartAgain if self.attempt.is_at_start() => {
                return Transition::Say(Message::NothingToUndo);
            }
            ExerciseCommand::StartAgain => {
                self.go_back_to(self.attempt.problem.game.moves().len(), session);
            }
            ExerciseCommand::Retry => self.take_back_wrong_move(session),
            ExerciseCommand::Continue if is_solved => return self.go_on(session),
            ExerciseCommand::Continue => {}
            ExerciseCommand::Skip => {
                self.agenda.skip();
                return self.go_on(session);
            }
            ExerciseCommand::Copy => {
                if let Some(result) = self.daily_result(session) {
                    return copy_daily(result, session);
                }
            }
            ExerciseCommand::ReadBoard => session.announce(News::BoardAsked),
            ExerciseCommand::Back if self.attempt.is_open() && self.picker.back_out() => {}
            ExerciseCommand::Back => {
                session.cancel(Lane::Overlay);
                return Transition::Close;
            }
            ExerciseCommand::Help => return Transition::Help,
            ExerciseCommand::Quit => return Transition::Quit,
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
