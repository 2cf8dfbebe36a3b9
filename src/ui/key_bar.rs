//! The bottom row: the keys that matter now, as many as fit. Each can be clicked.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use crate::app::crown::CardTable;
use crate::app::{App, Command, Context};
use crate::crown::{Answer, Type};
use crate::text::{Msg, width};
use crate::tictactoe::Rules;

struct Label {
    keys: String,
    label: String,
    command: Option<Command>,
}

impl Label {
    fn width(&self) -> u16 {
        width(&self.keys) + 1 + width(&self.label)
    }

    /// The higher this is, the longer the label stays as the window narrows.
    fn importance(&self) -> u8 {
        match self.command {
            Some(Command::Quit | Command::Back) => 5,
            Some(Command::Help) => 4,
            None => 3,
            Some(
                Command::Retry
                | Command::Open
                | Command::Answer
                | Command::Territories
                | Command::Finish
                | Command::Skip,
            ) => 3,
            Some(
                Command::Menu
                | Command::Prompt
                | Command::Tip
                | Command::Review
                | Command::NextMistake,
            ) => 2,
            Some(Command::NewGame | Command::Undo | Command::Delete | Command::Piles) => 1,
            Some(_) => 0,
        }
    }
}

pub fn draw(canvas: &mut Canvas, area: Rect, app: &App) {
    let width_of = |labels: &[Label], gap: u16| {
        labels.iter().map(|label| label.width() + gap).sum::<u16>() - gap
    };
    let mut labels = labels(canvas, app, area.width);
    while labels.len() > 1 && width_of(&labels, 2) > area.width {
        let least = (0..labels.len()).rev().min_by_key(|&index| labels[index].importance());
        labels.remove(least.unwrap_or(0));
    }
    let gap = if width_of(&labels, 3) <= area.width { 3 } else { 2 };
    let mut x = area.x;
    for label in labels {
        let place = Rect { x, width: label.width(), ..area };
        let keys = Span::styled(label.keys, canvas.theme.accent.bold());
        canvas.put(place, Line::from_iter([keys, " ".into(), label.label.into()]));
        if let Some(command) = label.command {
            canvas.clickable(place, command);
        }
        x += place.width + gap;
    }
}

fn labels(canvas: &Canvas, app: &App, room: u16) -> Vec<Label> {
    let text = canvas.text;
    let general = |keys, label| Label { keys, label: text.say(label), command: None };
    let range = app.settings.keys.range();
    let mut labels = match app.context() {
        Context::Board | Context::LargeBoard if app.play.turn().is_none() => vec![],
        Context::Board if room >= 76 => {
            vec![general(text.fill(Msg::KeysToPlay, [("range", range.into())]), Msg::BarPlay)]
        }
        Context::Board | Context::Line | Context::Described => {
            vec![general(range, Msg::BarPlay)]
        }
        Context::LargeBoard if app.play.rules() == Rules::Ultimate => {
            vec![general(range, Msg::BarPlay)]
        }
        Context::LargeBoard => {
            vec![general(format!("{}+Enter", text.say(Msg::KeyArrows)), Msg::BarPlay)]
        }
        Context::Prompt => vec![general("Enter".to_owned(), Msg::BarPlay)],
        Context::Menu => vec![
            general(text.say(Msg::KeyArrows), Msg::BarChoose),
            general("Enter".to_owned(), Msg::BarPick),
        ],
        Context::Cards if app.cards.as_ref().is_some_and(CardTable::is_users_move) => {
            vec![general("0-9".to_owned(), Msg::BarPick)]
        }
        Context::Cards | Context::CardLine => vec![],
        Context::Review => vec![general(text.say(Msg::KeyArrows), Msg::BarStep)],
        Context::Shelf(_) => vec![general(text.say(Msg::KeyArrows), Msg::BarChoose)],
        Context::Page if canvas.can_scroll() => {
            vec![general(text.say(Msg::KeyArrows), Msg::BarScroll)]
        }
        Context::Page => vec![],
    };
    let bindings = app.context().bindings().iter();
    labels.extend(bindings.filter(|binding| is_worth_showing(app, binding.command)).map(
        |binding| Label {
            keys: text.key(binding.keys[0]),
            label: text.command(Msg::BarCommand, binding.command),
            command: Some(binding.command),
        },
    ));
    labels
}

fn is_worth_showing(app: &App, command: Command) -> bool {
    if let (Context::Cards, Some(table)) = (app.context(), &app.cards) {
        return match command {
            Command::Confirm => false,
            Command::Territories => table.view().hand().iter().any(|&card| {
                card.is(Type::Territory) && table.view().check(Answer::Play(card)).is_ok()
            }),
            Command::Finish => table.view().check(Answer::Done).is_ok(),
            Command::Tip => table.is_users_move(),
            Command::Undo => table.can_undo(),
            Command::Skip => !table.is_users_move() && !table.is_over(),
            Command::NewGame => table.is_over(),
            _ => true,
        };
    }
    let is_over = app.play.turn().is_none();
    match command {
        Command::Confirm => false,
        Command::Erase => false,
        Command::Tip | Command::Values | Command::Prompt => !is_over,
        Command::Review => is_over,
        Command::Redo => app.play.can_redo(),
        Command::NewGame => {
            matches!(app.context(), Context::Board | Context::LargeBoard | Context::Menu)
        }
        _ => true,
    }
}
