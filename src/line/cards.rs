//! The card game in line mode: numbered choices, and one answer a line.

use std::io::{self, Write};

use super::warnings::warn_of_reported;
use crate::app::crown::{CardTable, lesson};
use crate::app::{self, Action, App, Command, Effect, FrontEnd, Key};
use crate::crown::{Answer, Card, Question};
use crate::decode::{Lines, narrow};
use crate::effects::Effects;
use crate::text::{CrownMsg, Msg, Row, Text};
use crate::tty::Exit;

const LONGEST_LINE: usize = 1024;
const RETOLD: usize = 400;

pub fn play(
    mut app: App,
    mut asked: Vec<Effect>,
    effects: &mut Effects,
    text: &Text,
) -> io::Result<Exit> {
    let mut input = Lines::new(io::stdin().lock(), LONGEST_LINE);
    let mut out = io::stdout().lock();
    let mut say = |lines: Vec<String>| lines.iter().try_for_each(|line| writeln!(out, "{line}"));
    say(vec![text.say(CrownMsg::LineKeys)])?;
    let is_described = app.session.front_end == FrontEnd::Described;
    say(Vec::from_iter(is_described.then(|| text.say(CrownMsg::MoreLineKeys))))?;
    let mut next_line = || {
        let line = input.next().ok_or_else(|| io::Error::other(text.say(Msg::InputEnded)))?;
        io::Result::Ok(String::from_iter(line?.unwrap_or_default().trim().chars().map(narrow)))
    };
    // A game that is resumed is told from its last few rounds on.
    let mut told =
        app.active.table().map_or(0, |table| table.record.log.len().saturating_sub(RETOLD));
    while effects.perform(asked).is_continue()
        && let Some(table) = app.active.table()
    {
        warn_of_reported(text, effects);
        let news =
            table.record.log.iter().skip(std::mem::replace(&mut told, table.record.log.len()));
        say(news.filter_map(|event| text.event(&table.record, event)).collect())?;
        say(app.message.iter().map(|message| text.message(message)).collect())?;
        if table.is_over() {
            say(plain(text.standings(&table.record)))?;
            if is_described {
                let (record, view) = (&table.record, table.view());
                say(Vec::from_iter(text.acclamation(record).map(|(_, words)| words)))?;
                say(view
                    .seats()
                    .map(|seat| {
                        text.by_someone(&text.seat(record, seat), &text.deck_of(view, seat))
                    })
                    .collect())?;
            }
            say(vec![text.crown_result(&table.record)])?;
            break;
        }
        // The guided game offers only what its next step asks for, and waits while that is read.
        let wanted =
            table.record.lesson.map(|step| lesson::wanted(step, table.view())).unwrap_or_default();
        let answers = if wanted.is_empty() { table.view().answers() } else { wanted.clone() };
        let action = match (effects.reply(), &answers[..]) {
            (Some(reply), _) => reply,
            (None, _) if table.curtain.is_some() => {
                say(vec![String::new(), text.table_status(table)])?;
                let quits = command(&app, &next_line()?, &[]) == Some(Command::Quit);
                Action::Command(if quits { Command::Quit } else { Command::Confirm })
            }
            (None, &[only]) if wanted.is_empty() => Action::Command(Command::Choose(only)),
            (None, answers) => loop {
                say(prompt(table, answers, text))?;
                let mut line = next_line()?;
                // The choices are not told again, since a listener may well ask about several.
                while let Some(card) = card_asked_about(&line, answers) {
                    say(vec![text.card_entry(card).to_string()])?;
                    line = next_line()?;
                }
                match command(&app, &line, answers) {
                    Some(Command::Help) => say(plain(text.crown_help(table.view())))?,
                    Some(Command::Piles) => say(plain(text.piles(table)))?,
                    Some(Command::Log) => say(plain(text.crown_log(&table.record)))?,
                    Some(command) => break Action::Command(command),
                    None => say(vec![text.say(Msg::WrongInput), text.say(CrownMsg::LineKeys)])?,
                }
            },
        };
        asked = app::update(&mut app, action);
    }
    Ok(Exit::Done)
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

/// The card of choice 3, for `?3`.
fn card_asked_about(line: &str, answers: &[Answer]) -> Option<Card> {
    answers.get(line.strip_prefix('?')?.trim().parse::<usize>().ok()?)?.card()
}

fn plain(rows: Vec<Row>) -> Vec<String> {
    rows.iter().map(ToString::to_string).collect()
}

fn prompt(table: &CardTable, answers: &[Answer], text: &Text) -> Vec<String> {
    let (view, record) = (table.view(), &table.record);
    let mut lines = vec![String::new()];
    lines.extend(text.announcement(record));
    lines.push(text.situation(record));
    lines.extend(
        record.lesson.and_then(|step| lesson::topic(step, view)).map(|topic| text.lesson(topic)),
    );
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
