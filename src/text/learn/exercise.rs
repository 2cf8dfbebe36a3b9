//! What is said while a problem is being solved.

use super::LearnMsg;
use crate::app::Session;
use crate::app::overlay::Exercise;
use crate::app::overlay::exercise::{Attempt, Failure, Hint, Phase};
use crate::boards::advisor::Tip;
use crate::boards::{Outcome, Value, Worth};
use crate::learn::{Aim, Origin};
use crate::record::Who;
use crate::settings::Naming;
use crate::text::{Msg, Text, name};

/// What a sentence is, which decides how it looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Plain,
    Right,
    Wrong,
    Hint,
}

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
    pub fn own_side(&self, attempt: &Attempt, session: &Session, shows_stones: bool) -> String {
        let player = attempt.problem.player();
        let side = match shows_stones && attempt.problem.rules().has_stones() {
            true => self.player(Who::Stones(player)),
            false => attempt.sides().mark(player, session.settings.marks).to_string(),
        };
        self.fill(LearnMsg::YouPlay, [("side", side.into())])
    }

    /// How the attempt stands, the most needed sentence first.
    pub fn remarks(&self, exercise: &Exercise, session: &Session) -> Vec<(String, Remark)> {
        let Attempt { problem, phase, hint, .. } = &exercise.attempt;
        let naming = session.settings.naming(problem.rules());
        match (phase, hint) {
            (Phase::Solved, _) => self.praise(exercise, session),
            (Phase::Failed(failure), _) => {
                let mut remarks =
                    vec![(self.wrong_move(&exercise.attempt, failure, naming), Remark::Wrong)];
                let who = |player| exercise.attempt.sides().who(player);
                let step = failure
                    .punishment
                    .last()
                    .map(|(player, step)| self.playback_step(who(player), step, naming));
                remarks.extend(step.map(|words| (words, Remark::Plain)));
                // In a puzzle the rule would give the answer away.
                let rule = failure.rule.filter(|_| {
                    failure.punishment.is_finished() && matches!(exercise.origin, Origin::Step(..))
                });
                remarks.extend(rule.map(|rule| (self.rule_to_remember(rule), Remark::Hint)));
                remarks
            }
            (_, &Hint::Rule(rule)) => vec![(
                self.fill(LearnMsg::HintRule, [("maxim", self.maxim(rule).into())]),
                Remark::Hint,
            )],
            (_, Hint::Coming(_)) => vec![(self.say(Msg::CoachIsThinking), Remark::Hint)],
            (_, Hint::Move(tip)) => {
                let is_won = tip.worth.proved() == Some(Value::Win);
                let outlook =
                    is_won.then(|| (self.valued(Msg::Outlook, Value::Win), Remark::Plain));
                [(self.reason(tip, naming), Remark::Hint)].into_iter().chain(outlook).collect()
            }
            (Phase::Solving, _) if exercise.attempt.is_on_track() => {
                vec![(self.say(LearnMsg::KeepGoing), Remark::Right)]
            }
            _ => Vec::new(),
        }
    }

    fn wrong_move(&self, attempt: &Attempt, failure: &Failure, naming: Naming) -> String {
        let for_machine = failure.punishment.first().and_then(|reply| reply.worth.proved());
        let cost = match (attempt.game.position().outcome(), for_machine) {
            (Some(Outcome::Won(_)), _) | (_, Some(Value::Win)) => "loses",
            _ if attempt.problem.aim != Aim::Win => "loses",
            (Some(Outcome::Drawn), _) | (_, Some(Value::Draw)) => "draws",
            _ if !failure.punishment.is_known() => return self.say(Msg::CoachIsThinking),
            _ => "slow",
        };
        let cell = naming.of(attempt.game.moves()[failure.ply]);
        self.fill(LearnMsg::WrongMove, [("cost", cost.into()), ("cell", cell.into())])
    }

    fn praise(&self, exercise: &Exercise, session: &Session) -> Vec<(String, Remark)> {
        let Attempt { problem, game, .. } = &exercise.attempt;
        let (naming, key_move) =
            (session.settings.naming(problem.rules()), game.moves()[problem.game.moves().len()]);
        let mut remarks = match problem.aim {
            Aim::HoldMaster => vec![(self.say(LearnMsg::HeldMaster), Remark::Right)],
            Aim::Win | Aim::Hold => {
                let tip = Tip::new(problem.game.position(), key_move, Worth::Unknown);
                let reason =
                    self.reasons(&tip, naming).into_iter().take(2).collect::<Vec<_>>().join(" ");
                vec![(reason, Remark::Right), (self.rule_to_remember(problem.theme), Remark::Hint)]
            }
        };
        match (&exercise.origin, session.daily_result) {
            (Origin::Step(lesson, _), _)
                if exercise.completes_lesson && lesson.next().is_none() =>
            {
                remarks.push((
                    self.fill(LearnMsg::CourseDone, [("course", name(lesson.course))]),
                    Remark::Plain,
                ));
            }
            (Origin::Daily(_), Some(result)) => remarks[0] = (self.share(result), Remark::Right),
            _ => {}
        }
        remarks
    }
}
