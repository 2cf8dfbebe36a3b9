//! The card game in line mode: numbered choices, and one answer a line.

use std::io::{self, Write};

use super::warnings::warn;
use crate::app::crown::{CardTable, lesson};
use crate::app::{self, Action, App, Command, Effect, Key};
use crate::crown::{Answer, Event, Question};
use crate::decode::{Lines, narrow};
use crate::effects::Effects;
use crate::text::{CrownMsg, Msg, Text};
use crate::tty::Ending;

const LONGEST_LINE: usize = 1024;

pub fn play(
    mut app: App,
    mut asked: Vec<Effect>,
    effects: &mut Effects,
    text: &Text,
) -> io::Result<Ending> {
    let mut input = Lines::new(io::stdin().lock(), LONGEST_LINE);
    let mut out = io::stdout().lock();
    let mut say = |lines: Vec<String>| lines.iter().try_for_each(|line| writeln!(out, "{line}"));
    say(vec![text.say(CrownMsg::LineKeys)])?;
    let mut told = Told::default();
    while effects.perform(asked).is_continue()
        && let Some(table) = app.active.table()
    {
        while let Some(Action::Warned(warnings)) = effects.report() {
            warn(text, &warnings);
        }
        say(told.news(table, text))?;
        say(app.message.iter().map(|message| text.message(message)).collect())?;
        if table.is_over() {
            say(text.standings(&table.record).iter().map(ToString::to_string).collect())?;
            say(vec![text.crown_result(&table.record)])?;
            break;
        }
        // The guided game offers only what its next step asks for, and waits while that is read.
        let wanted =
            table.record.lesson.map(|step| lesson::wanted(step, table.view())).unwrap_or_default();
        let answers = if wanted.is_empty() { table.view().answers() } else { wanted.clone() };
        let action = match (effects.reply(), &answers[..]) {
            (Some(reply), _) => reply,
            (None, &[only]) if wanted.is_empty() => Action::Command(Command::Choose(only)),
            (None, answers) => loop {
                say(prompt(table, answers, text))?;
                let line =
                    input.next().ok_or_else(|| io::Error::other(text.say(Msg::InputEnded)))?;
                let line: String = line?.unwrap_or_default().trim().chars().map(narrow).collect();
                match command(&app, &line, answers) {
                    Some(Command::Help) => say(text
                        .crown_help(table.view())
                        .iter()
                        .map(ToString::to_string)
                        .collect())?,
                    Some(Command::Piles) => {
                        say(text.piles(&table.record).iter().map(ToString::to_string).collect())?
                    }
                    Some(command) => break Action::Command(command),
                    None => say(vec![text.say(Msg::WrongInput), text.say(CrownMsg::LineKeys)])?,
                }
            },
        };
        asked = app::update(&mut app, action);
    }
    Ok(Ending::Done)
}

fn command(app: &App, line: &str, answers: &[Answer]) -> Option<Command> {
    let is_guided = app.active.table().is_some_and(|table| table.record.lesson.is_some());
    match (line.parse::<usize>(), line.parse::<char>()) {
        (Ok(number), _) => answers.get(number).copied().map(Command::Choose),
        // The guide says to press Enter, as on the full screen.
        _ if is_guided && line.is_empty() => Some(Command::Confirm),
        (_, Ok(letter)) => app.command(Key::Char(letter)),
        _ => None,
    }
}

/// How much of the game has been told.
#[derive(Default)]
struct Told {
    log: Vec<Event>,
    answered: Option<u32>,
}

impl Told {
    fn news(&mut self, table: &CardTable, text: &Text) -> Vec<String> {
        let (log, answered) = (&table.record.log, table.view().answered());
        // The log loses its oldest events as it grows, so the new ones are those past the overlap.
        let overlap =
            (0..=self.log.len()).map(|lost| &self.log[lost..]).find(|kept| log.starts_with(kept));
        let is_undo = self.answered.is_some_and(|before| answered < before);
        let new = if is_undo { &[] } else { &log[overlap.map_or(0, <[Event]>::len)..] };
        let lines = new.iter().filter_map(|event| text.event(&table.record, event)).collect();
        (self.log, self.answered) = (log.clone(), Some(answered));
        lines
    }
}

fn prompt(table: &CardTable, answers: &[Answer], text: &Text) -> Vec<String> {
    let (view, record) = (table.view(), &table.record);
    let mut lines = vec![String::new()];
    lines.extend(text.announcement(record));
    lines.push(text.situation(record));
    lines.extend(record.lesson.and_then(lesson::topic).map(|topic| text.lesson(topic)));
    lines.extend(table.advice.map(|advice| text.advice(record, advice)));
    lines.push(text.question(record, view.question().unwrap_or(Question::Turn)));
    lines.extend(
        answers
            .iter()
            .enumerate()
            .map(|(number, &answer)| format!("{number}: {}", text.answer(record, answer))),
    );
    lines
}
