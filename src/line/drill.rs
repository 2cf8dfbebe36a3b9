//! The chain puzzles and the lesson on thinning in line mode: numbered choices, and one answer a line.

use super::input::{Input, Reading};
use super::narrator::{Happened, Narrator, Step, Voice};
use crate::app::crown::{Attempt, Drill, DrillCommand, PlayCommand, Task};
use crate::app::{Action, Command, Key, News};
use crate::crown::{CardSet, Question};
use crate::text::CrownMsg;

impl Narrator for Drill {
    fn reading(&self) -> Reading {
        Reading::Lines
    }

    fn narrate(&self, happened: &Happened, voice: &mut Voice) {
        let text = voice.text;
        let record = &self.table.record;
        if happened.has(News::Quitting) {
            return;
        }
        if happened.has(News::HelpAsked) || (happened.has(News::Opened) && self.number == 0) {
            voice.say(CrownMsg::DrillKeys);
        }
        if happened.has(News::Opened) {
            introduce(self, voice);
        }
        voice.message(happened);
        voice.lines(text.drill_remark(self));
        if self.attempt == Attempt::Solved {
            return;
        }
        let view = record.view();
        if let Task::Chain(_) = self.task {
            let totals =
                [("coins", view.chain().coins().into()), ("links", view.chain().links().into())];
            voice.line(text.fill(CrownMsg::ChainTotals, totals));
            voice.line(text.pile_row("hand", view.hand()).to_string());
        } else {
            voice.line(text.situation(record));
        }
        voice.line(text.question(record, view.question().unwrap_or(Question::Turn)));
        for (number, answer) in self.answers().into_iter().enumerate() {
            voice.line(format!("{number}: {}", text.answer(record, answer)));
        }
    }

    fn next_step(&self, _: &mut Voice) -> Step {
        if self.attempt == Attempt::Solved {
            Step::Run(Command::Drill(DrillCommand::Next))
        } else {
            Step::Listen
        }
    }

    fn understand(&self, input: &Input, _: &mut Voice) -> Option<Action> {
        let Input::Text(line) = input else { return Some(Action::Key(input.key())) };
        let Ok(number) = line.parse::<usize>() else {
            return Some(Action::Key(line.parse().map_or(Key::Other, Key::Char)));
        };
        let Some(&answer) = self.answers().get(number) else {
            return Some(Action::Key(Key::Other));
        };
        Some(Action::Command(Command::Drill(DrillCommand::Play(PlayCommand::Choose(answer)))))
    }
}

fn introduce(drill: &Drill, voice: &mut Voice) {
    let text = voice.text;
    voice.line("");
    voice.line(text.list(&text.drill_title(drill)));
    voice.line(text.drill_task(drill));
    if let Task::Chain(_) = drill.task {
        voice
            .lines(CardSet::of(drill.table.view().hand()).iter().map(|card| text.card_entry(card)));
        voice.line(text.puzzle_piles(drill));
    }
}
