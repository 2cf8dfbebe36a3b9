//! The card game in line mode: numbered choices, and one answer a line.

use super::input::{Input, Reading};
use super::narrator::{End, Happened, Narrator, Step, Voice};
use crate::app::crown::{CardTable, PlayCommand, TableCommand, lesson};
use crate::app::{Action, Command, Key, News, Screen};
use crate::crown::{Answer, Card, Question};
use crate::learn::daily_deal;
use crate::text::{CrownMsg, Msg, RecordMsg};

/// A game that is resumed is told from this many events back, which is a few rounds.
const RETOLD: usize = 400;

impl Narrator for CardTable {
    fn reading(&self) -> Reading {
        Reading::Lines
    }

    /// Each of the bots' acts is told as it is made.
    fn waits_for_the_machine(&self) -> bool {
        false
    }

    fn narrate(&self, happened: &Happened, voice: &mut Voice) {
        if happened.has(News::Opened) {
            voice.say(CrownMsg::LineKeys);
            if voice.session.is_described() {
                voice.say(CrownMsg::MoreLineKeys);
            }
        }
        let first_untold = first_untold(self, happened);
        for act in self.record.acts_from(first_untold.min(self.record.log.len())) {
            voice.lines(voice.text.act(&self.record, &act));
        }
        voice.message(happened);
        if self.is_over() && first_untold < self.record.log.len() {
            tell_result(self, voice);
        }
    }

    fn next_step(&self, voice: &mut Voice) -> Step {
        if self.is_over() && !voice.has_listener() {
            return Step::End(End::Done);
        }
        // The guided game waits while its step is read, even if there is only one answer.
        if self.is_users_move()
            && wanted_by_guide(self).is_empty()
            && let [only] = self.view().answers()[..]
        {
            return Step::Run(Command::Table(TableCommand::Play(PlayCommand::Choose(only))));
        }
        prompt(self, voice);
        Step::Listen
    }

    fn understand(&self, input: &Input, voice: &mut Voice) -> Option<Action> {
        let Input::Text(line) = input else { return Some(Action::Key(input.key())) };
        let command = command_of(self, line, voice);
        if self.curtain.is_some() {
            let quits = command == Some(TableCommand::Quit);
            let go_on = TableCommand::Play(PlayCommand::Confirm);
            return Some(action(if quits { TableCommand::Quit } else { go_on }));
        }
        // The choices are not told again, since a listener may well ask about several.
        if let Some(card) = card_asked_about(self, line) {
            voice.line(voice.text.card_entry(card).to_string());
            return None;
        }
        match command {
            Some(TableCommand::Help) | None if self.is_over() => {}
            Some(TableCommand::Help) => voice.lines(voice.text.crown_help(self.view())),
            Some(TableCommand::Piles) => voice.lines(voice.text.piles(self)),
            Some(TableCommand::Log) => voice.lines(voice.text.crown_log(&self.record)),
            Some(command) => return Some(action(command)),
            None => {
                voice.say(Msg::WrongInput);
                voice.say(CrownMsg::LineKeys);
            }
        }
        prompt(self, voice);
        None
    }

    fn gives_up(&self, has_input_ended: bool, voice: &Voice) -> Option<End> {
        if !has_input_ended {
            None
        } else if self.is_over() {
            Some(End::Done)
        } else {
            Some(End::Failed(voice.text.say(Msg::InputEnded)))
        }
    }
}

fn action(command: TableCommand) -> Action {
    Action::Command(Command::Table(command))
}

/// How many events of the log need no telling.
fn first_untold(table: &CardTable, happened: &Happened) -> usize {
    let logged = table.record.log.len();
    let told_before = happened.news.iter().find_map(|news| match news {
        News::Opened => Some(logged.saturating_sub(RETOLD)),
        News::Logged { length } => Some(*length),
        _ => None,
    });
    told_before.unwrap_or(logged)
}

fn tell_result(table: &CardTable, voice: &mut Voice) {
    let text = voice.text;
    let record = &table.record;
    voice.lines(text.standings(record));
    if voice.session.is_described() {
        if let Some((_, words)) = text.acclamation(record) {
            voice.line(words);
        }
        for seat in table.view().seats() {
            voice.line(text.labelled(&text.seat(record, seat), &text.deck_of(table.view(), seat)));
        }
    }
    voice.lines(daily_deal::picture(record, true));
    voice.line(text.crown_result(record));
}

fn wanted_by_guide(table: &CardTable) -> Vec<Answer> {
    match table.record.lesson {
        Some(step) => lesson::wanted(step, table.view()),
        None => Vec::new(),
    }
}

/// The answers that are given numbers. The guided game offers only what its next step asks for.
fn choices(table: &CardTable) -> Vec<Answer> {
    let wanted = wanted_by_guide(table);
    if wanted.is_empty() { table.view().answers() } else { wanted }
}

fn prompt(table: &CardTable, voice: &mut Voice) {
    let text = voice.text;
    let record = &table.record;
    if table.is_over() {
        return voice.say(RecordMsg::AfterCardsKeys);
    }
    voice.line("");
    if table.curtain.is_some() {
        return voice.line(text.table_status(table));
    }
    voice.lines(text.announcement(record));
    voice.line(text.situation(record));
    if let Some(topic) = record.lesson.and_then(|step| lesson::topic(step, table.view())) {
        voice.line(text.lesson(topic));
    }
    if let Some(advice) = table.advice {
        voice.line(text.advice(record, advice));
    }
    voice.line(text.question(record, table.view().question().unwrap_or(Question::Turn)));
    for (number, answer) in choices(table).into_iter().enumerate() {
        voice.line(format!("{number}: {}", text.answer(record, answer)));
    }
}

fn command_of(table: &CardTable, line: &str, voice: &Voice) -> Option<TableCommand> {
    if let Ok(number) = line.parse::<usize>() {
        let answer = *choices(table).get(number)?;
        return Some(TableCommand::Play(PlayCommand::Choose(answer)));
    }
    // The guide says to press Enter, as on the full screen.
    if line.is_empty() && table.record.lesson.is_some() {
        return Some(TableCommand::Play(PlayCommand::Confirm));
    }
    let key = Key::Char(line.parse().ok()?);
    table.keymap(voice.session).command(key, &[])
}

/// The card that a line such as `?3` asks about.
fn card_asked_about(table: &CardTable, line: &str) -> Option<Card> {
    let number: usize = line.strip_prefix('?')?.trim().parse().ok()?;
    choices(table).get(number)?.card()
}
