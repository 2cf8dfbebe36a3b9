//! The bottom row: the keys that matter now, as many as fit. Each can be clicked.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use crate::app::{App, Command, Context};
use crate::text::{Msg, Text, width};

struct Hint {
    keys: String,
    label: String,
    command: Option<Command>,
}

impl Hint {
    fn width(&self) -> u16 {
        width(&self.keys) + 1 + width(&self.label)
    }

    /// The higher this is, the longer the hint stays as the window narrows.
    fn importance(&self) -> u8 {
        match self.command {
            Some(Command::Quit | Command::Back) => 5,
            Some(Command::Help) => 4,
            None => 3,
            Some(Command::Retry | Command::Open | Command::Answer) => 3,
            Some(Command::Menu | Command::Tip | Command::Review | Command::NextMistake) => 2,
            Some(Command::NewGame | Command::Undo | Command::Delete) => 1,
            Some(_) => 0,
        }
    }
}

pub fn draw(canvas: &mut Canvas, area: Rect, app: &App) {
    let width_of =
        |hints: &[Hint], gap: u16| hints.iter().map(|hint| hint.width() + gap).sum::<u16>() - gap;
    let mut hints = hints(canvas.text, app, area.width);
    while hints.len() > 1 && width_of(&hints, 2) > area.width {
        let least = (0..hints.len()).rev().min_by_key(|&index| hints[index].importance());
        hints.remove(least.unwrap_or(0));
    }
    let gap = if width_of(&hints, 3) <= area.width { 3 } else { 2 };
    let mut x = area.x;
    for hint in hints {
        let place = Rect { x, width: hint.width(), ..area };
        let keys = Span::styled(hint.keys, canvas.theme.accent.bold());
        canvas.put(place, Line::from_iter([keys, " ".into(), hint.label.into()]));
        if let Some(command) = hint.command {
            canvas.clickable(place, command);
        }
        x += place.width + gap;
    }
}

fn hints(text: &Text, app: &App, room: u16) -> Vec<Hint> {
    let general = |keys, label| Hint { keys, label: text.say(label), command: None };
    let range = app.settings.keys.range();
    let mut hints = match app.context() {
        Context::Board if app.play.turn().is_none() => vec![],
        Context::Board if room >= 76 => {
            vec![general(text.fill(Msg::KeysToPlay, [("range", range.into())]), Msg::BarPlay)]
        }
        Context::Board | Context::Line | Context::Described => {
            vec![general(range.to_owned(), Msg::BarPlay)]
        }
        Context::Menu => vec![
            general(text.say(Msg::KeyArrows), Msg::BarChoose),
            general("Enter".to_owned(), Msg::BarChange),
        ],
        Context::Review => vec![general(text.say(Msg::KeyArrows), Msg::BarStep)],
        Context::Shelf(_) => vec![general(text.say(Msg::KeyArrows), Msg::BarChoose)],
        Context::Page => vec![general(text.say(Msg::KeyArrows), Msg::BarScroll)],
    };
    let bindings = app.context().bindings().iter();
    hints.extend(bindings.filter(|binding| is_worth_showing(app, binding.command)).map(
        |binding| Hint {
            keys: text.key(binding.keys[0]),
            label: text.command(Msg::BarCommand, binding.command),
            command: Some(binding.command),
        },
    ));
    hints
}

fn is_worth_showing(app: &App, command: Command) -> bool {
    let is_over = app.play.turn().is_none();
    match command {
        Command::Confirm => false,
        Command::Tip | Command::Values => !is_over,
        Command::Review => is_over,
        Command::Redo => app.play.can_redo(),
        Command::NewGame => matches!(app.context(), Context::Board | Context::Menu),
        _ => true,
    }
}
