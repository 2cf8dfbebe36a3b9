//! Words for the chain puzzles and the lesson on thinning.

use super::CrownMsg;
use crate::app::crown::{Attempt, Drill, Task};
use crate::app::overlay::menu::CardStudy;
use crate::learn::card_lesson::Step;
use crate::text::{Text, name};

impl Text {
    /// `msg` is its title, or what it is about.
    pub fn card_study(&self, msg: CrownMsg, study: CardStudy) -> String {
        self.fill(msg, [("study", name(study))])
    }

    /// What is being practised, and how far that has come.
    pub fn drill_title(&self, drill: &Drill) -> [String; 2] {
        let number = drill.number + 1;
        match drill.task {
            Task::Chain(_) => [
                self.card_study(CrownMsg::CardStudy, CardStudy::Chains),
                self.counted(CrownMsg::ChainNumber, number),
            ],
            Task::Step(_) => [
                self.card_study(CrownMsg::CardStudy, CardStudy::Lesson),
                self.fill(
                    CrownMsg::StepNumber,
                    [("count", number.into()), ("total", Step::ALL.len().into())],
                ),
            ],
        }
    }

    pub fn drill_task(&self, drill: &Drill) -> String {
        match &drill.task {
            Task::Chain(puzzle) => self.counted(CrownMsg::ChainGoal, puzzle.goal),
            Task::Step(step) => self.fill(CrownMsg::StepTask, [("step", name(*step))]),
        }
    }

    /// What there is to say of the last answer, or the tip.
    pub fn drill_remark(&self, drill: &Drill) -> Option<String> {
        let remark = match (&drill.task, drill.attempt) {
            (_, Attempt::Trying) => return None,
            (_, Attempt::Tipped(answer)) => self.fill(
                CrownMsg::ChainTip,
                [("answer", self.answer(&drill.table.record, answer).into())],
            ),
            (Task::Chain(_), Attempt::Wrong) => self.say(CrownMsg::ChainMissed),
            (Task::Chain(puzzle), Attempt::Solved) => {
                self.counted(CrownMsg::ChainSolved, puzzle.goal)
            }
            (Task::Step(step), Attempt::Wrong) => {
                self.fill(CrownMsg::StepWrong, [("step", name(*step))])
            }
            (Task::Step(step), Attempt::Solved) => {
                self.fill(CrownMsg::StepMoral, [("step", name(*step))])
            }
        };
        Some(remark)
    }

    /// What a puzzle has besides the hand.
    pub fn puzzle_piles(&self, drill: &Drill) -> String {
        let view = drill.table.view();
        let mut sentences = vec![self.say(CrownMsg::ChainDeck)];
        if !view.discard(view.seat()).is_empty() {
            sentences.push(self.pile_row("discard", view.discard(view.seat())).to_string());
        }
        self.paragraph(&sentences)
    }
}
