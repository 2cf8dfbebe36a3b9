//! What is said while a problem is being solved.

use super::LearnMsg;
use crate::app::Session;
use crate::app::overlay::Exercise;
use crate::app::overlay::exercise::{Attempt, Failure, Hint, Phase};
use crate::boards::advisor::{Deed, Tip};
use crate::boards::{Outcome, Value, Worth};
use crate::learn::{Aim, Origin, Problem};
use crate::record::Who;
use crate::settings::Naming;
use crate::text::coach::line_length;
use crate::text::{Msg, Text, name};

/// What a sentence is, which decides how it looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Plain,
    Right,
    Wrong,
    Hint,
}

/// A right move is praised with no more than this many of its reasons.
const MOST_REASONS: usize = 2;

impl Text {
    pub fn exercise_heading(&self, exercise: &Exercise) -> String {
        match exercise.origin {
            Origin::Step(lesson, _) => {
                let blanks = [
                    ("number", lesson.number().into()),
                    ("title", self.lesson_title(lesson).into()),
                ];
                self.fill(LearnMsg::LessonHeading, blanks)
            }
            Origin::Puzzle if let Some(run) = &exercise.run => {
                let blanks = [("number", exercise.number.into()), ("total", run.length.into())];
                self.fill(LearnMsg::PuzzleOfRun, blanks)
            }
            Origin::Puzzle => self.counted(LearnMsg::PuzzleHeading, exercise.number),
            Origin::Daily(day) => format!("{} {day}", self.say(LearnMsg::Daily)),
            Origin::Mistake(_) => self.say(LearnMsg::OwnMistake),
        }
    }

    pub fn task(&self, exercise: &Exercise) -> String {
        let aim = |msg| self.fill(msg, [("aim", name(exercise.attempt.problem.aim))]);
        match exercise.origin {
            Origin::Step(lesson, step) => {
                self.fill(LearnMsg::Task, [("task", lesson.steps[step].task.into())])
            }
            Origin::Mistake(_) => aim(LearnMsg::AimInOwnGame),
            Origin::Puzzle | Origin::Daily(_) => aim(LearnMsg::Aim),
        }
    }

    /// The solver's mark, or the colour of their stones.
    pub fn own_side(&self, attempt: &Attempt, session: &Session) -> String {
        // The diagrams of line mode have letters for stones.
        let shows_stones = session.is_full_screen() || session.is_described();
        let player = attempt.problem.player();
        let side = if shows_stones && attempt.problem.rules().has_stones() {
            self.player(Who::Stones(player))
        } else {
            attempt.sides().mark(player, session.settings.marks).to_string()
        };
        self.fill(LearnMsg::YouPlay, [("side", side.into())])
    }

    /// What has been achieved, in a word or two.
    pub fn success(&self, exercise: &Exercise) -> String {
        if exercise.completed_course().is_some() {
            self.say(LearnMsg::CourseComplete)
        } else if exercise.completes_lesson {
            self.say(LearnMsg::LessonDone)
        } else {
            self.say(LearnMsg::Solved)
        }
    }

    /// How the attempt stands, the most needed sentence first.
    pub fn remarks(&self, exercise: &Exercise, session: &Session) -> Vec<(String, Remark)> {
        let attempt = &exercise.attempt;
        let naming = session.settings.naming(attempt.problem.rules());
        match &attempt.phase {
            Phase::Solved => self.praise(exercise, session, naming),
            Phase::Failed(failure) => self.correction(exercise, failure, naming),
            Phase::Solving | Phase::Waiting(_) => self.help_on_the_way(attempt, session, naming),
        }
    }

    /// The hint that has been asked for, or else a word of encouragement.
    fn help_on_the_way(
        &self,
        attempt: &Attempt,
        session: &Session,
        naming: Naming,
    ) -> Vec<(String, Remark)> {
        let mut remarks = Vec::new();
        match &attempt.hint {
            Hint::Rule(rule) => {
                let words = self.fill(LearnMsg::HintRule, [("maxim", self.maxim(*rule).into())]);
                remarks.push((words, Remark::Hint));
            }
            Hint::Coming(_) => remarks.push((self.say(Msg::CoachIsThinking), Remark::Hint)),
            Hint::Move(tip) => {
                remarks.push((self.reason(tip, naming), Remark::Hint));
                if session.is_full_screen()
                    && let Some(key) = self.key_to_play(attempt.game.position(), tip.spot, naming)
                {
                    remarks.push((key, Remark::Plain));
                }
                if tip.worth.proved() == Some(Value::Win) && !tip.tells_of_a_win() {
                    remarks.push((self.valued(Msg::Outlook, Value::Win), Remark::Plain));
                }
            }
            Hint::None => {
                if attempt.fork_just_made().is_some() {
                    remarks.push((
                        self.fill(LearnMsg::ForkMade, [line_length(naming)]),
                        Remark::Right,
                    ));
                } else if matches!(attempt.phase, Phase::Solving) && attempt.is_on_track() {
                    remarks.push((self.say(LearnMsg::KeepGoing), Remark::Right));
                }
            }
        }
        remarks
    }

    /// What the wrong move has cost, how the machine is punishing it, and the rule that it broke.
    fn correction(
        &self,
        exercise: &Exercise,
        failure: &Failure,
        naming: Naming,
    ) -> Vec<(String, Remark)> {
        let attempt = &exercise.attempt;
        let mut remarks = vec![(self.wrong_move(attempt, failure, naming), Remark::Wrong)];
        remarks.extend(self.punishment(attempt, failure, naming).map(|it| (it, Remark::Plain)));
        // In a puzzle the rule would give the answer away.
        let is_lesson = matches!(exercise.origin, Origin::Step(..));
        if is_lesson && let Some(rule) = failure.rule {
            remarks.push((self.rule_to_remember(rule), Remark::Hint));
        }
        remarks
    }

    /// What the machine makes of a wrong move. It stays until the player steps through the moves.
    fn punishment(&self, attempt: &Attempt, failure: &Failure, naming: Naming) -> Option<String> {
        let playback = &failure.punishment;
        if playback.is_stepped_by_hand
            && let Some((player, step)) = playback.last()
        {
            return Some(self.playback_step(attempt.sides().who(player), step, naming));
        }
        if let Some(steps) = self.steps(&playback.sequence(), 0, naming) {
            return Some(self.fill(LearnMsg::Punishment, [("steps", steps.into())]));
        }
        if !is_about_sending(&attempt.problem) {
            return None;
        }
        let wrong_move = attempt.game.moves()[failure.ply];
        self.aim(&attempt.game.position_at(failure.ply), wrong_move, naming.keys)
    }

    fn wrong_move(&self, attempt: &Attempt, failure: &Failure, naming: Naming) -> String {
        let Some(cost) = cost(attempt, failure) else { return self.say(Msg::CoachIsThinking) };
        let cell = naming.of(attempt.game.moves()[failure.ply]);
        self.fill(LearnMsg::WrongMove, [("cost", cost.into()), ("cell", cell.into())])
    }

    fn praise(
        &self,
        exercise: &Exercise,
        session: &Session,
        naming: Naming,
    ) -> Vec<(String, Remark)> {
        let attempt = &exercise.attempt;
        let mut remarks = Vec::new();
        if let Some(course) = exercise.completed_course() {
            remarks
                .push((self.fill(LearnMsg::CourseDone, [("course", name(course))]), Remark::Right));
        } else if let Some(result) = exercise.daily_result(session) {
            remarks.push((self.share(result), Remark::Right));
        } else if attempt.problem.aim == Aim::HoldMaster {
            remarks.push((self.say(LearnMsg::HeldMaster), Remark::Right));
        } else if attempt.problem.aim != Aim::Find {
            remarks.push((self.why_it_works(attempt, naming), Remark::Right));
        }
        remarks.push((self.moral(exercise), Remark::Hint));
        remarks
    }

    /// A lesson's step has a moral of its own, which is true of each of its answers.
    fn moral(&self, exercise: &Exercise) -> String {
        match exercise.origin {
            Origin::Step(lesson, step) => {
                self.fill(LearnMsg::Moral, [("task", lesson.steps[step].task.into())])
            }
            _ => self.rule_to_remember(exercise.attempt.problem.theme),
        }
    }

    /// The reasons for the first move of a solution.
    fn why_it_works(&self, attempt: &Attempt, naming: Naming) -> String {
        let start = &attempt.problem.game;
        let key_move = attempt.game.moves()[start.moves().len()];
        let tip = Tip::new(start.position(), key_move, Worth::Unknown);
        let mut reasons = self.reasons(&tip, naming);
        reasons.truncate(MOST_REASONS);
        self.paragraph(&reasons)
    }
}

/// Whether it is a task of Ultimate that asks for more than to take a board.
fn is_about_sending(problem: &Problem) -> bool {
    let deed = Deed::of(problem.game.position(), problem.solutions[0]);
    problem.rules().is_ultimate() && !matches!(deed, Some(Deed::TakesBoard(_) | Deed::Wins))
}

/// What a wrong move has cost, by its name in the locale files. That may not be known until the
/// machine has found its reply.
fn cost(attempt: &Attempt, failure: &Failure) -> Option<&'static str> {
    let outcome = attempt.game.position().outcome();
    let for_machine = failure.punishment.first().and_then(|reply| reply.worth.proved());
    let is_lost = matches!(outcome, Some(Outcome::Won(_))) || for_machine == Some(Value::Win);
    let is_drawn = outcome == Some(Outcome::Drawn) || for_machine == Some(Value::Draw);
    // Where the aim is only to hold, a move is wrong only if it loses.
    if attempt.problem.aim == Aim::Find {
        Some("other-aim")
    } else if is_lost || attempt.problem.aim != Aim::Win {
        Some("loses")
    } else if is_drawn {
        Some("draws")
    } else if failure.punishment.is_known() {
        Some("slow")
    } else {
        None
    }
}
