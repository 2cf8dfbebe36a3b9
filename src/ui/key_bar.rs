//! The bottom row: the keys that matter now, as many as fit. Each can be clicked.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::view::View;
use crate::app::{Command, Keymap, Session};
use crate::text::{Msg, width};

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

pub fn draw(canvas: &mut Canvas, area: Rect, view: &dyn View, keymap: Keymap, session: &Session) {
    let width_of = |labels: &[Label], gap: u16| {
        labels.iter().map(|label| label.width() + gap).sum::<u16>() - gap
    };
    let text = canvas.text;
    let main = view.main_keys(canvas, session, area.width).into_iter();
    let bound = keymap
        .bindings
        .iter()
        .filter(|binding| binding.command != Command::Confirm && view.offers(binding.command))
        .map(|binding| Label {
            keys: text.key(binding.keys[0]),
            label: text.command(Msg::BarCommand, binding.command),
            command: Some(binding.command),
        });
    let mut labels: Vec<Label> =
        main.map(|[keys, label]| Label { keys, label, command: None }).chain(bound).collect();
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
