//! The bottom row: the keys that matter now, as many as fit. Each can be clicked.

use std::cmp::Reverse;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::help;
use super::view::View;
use crate::app::{Command, Keymap, Session};
use crate::text::{Msg, width};

struct Label {
    keys: String,
    label: String,
    command: Option<Command>,
    /// The higher this is, the longer it stays as the window narrows.
    importance: u8,
}

impl Label {
    fn width(&self) -> u16 {
        width(&self.keys) + 1 + width(&self.label)
    }
}

fn importance(command: Command) -> u8 {
    use Command::*;
    match command {
        Quit | Back => 6,
        PlayAgain | Copy | Start | Accept | Decline => 5,
        Menu | Lesson | NextLevel | Retry | Continue | Answer | Territories | Several | Redeal
        | Finish | Skip | NextPage => 4,
        Help | PlayOn | Review | Why => 3,
        Analyse | Export | Prompt | Tip | NextMistake => 2,
        Draw | Resign | NewGame | Undo | Delete | Clear | OtherList | Piles | Log => 1,
        _ => 0,
    }
}

pub fn draw(canvas: &mut Canvas, area: Rect, view: &dyn View, keymap: Keymap, session: &Session) {
    let width_of = |labels: &[Label], gap: u16| {
        labels.iter().map(|label| label.width() + gap).sum::<u16>().saturating_sub(gap)
    };
    let text = canvas.text;
    let main = view.main_keys(canvas, session).into_iter();
    let bound = keymap
        .bindings
        .iter()
        .filter(|binding| binding.command != Command::Confirm && view.offers(binding.command))
        .filter_map(|&binding| {
            Some(Label {
                keys: help::key_names(canvas, keymap, binding).into_iter().next()?,
                label: match binding.command {
                    Command::Menu if area.width < 40 => text.say(Msg::BarMenu),
                    command => text.command(Msg::BarCommand, command),
                },
                command: Some(binding.command),
                importance: importance(binding.command),
            })
        });
    let labels: Vec<Label> = main
        .zip([4, 2])
        .map(|([keys, label], importance)| Label { keys, label, command: None, importance })
        .chain(bound)
        .collect();
    // The room goes to the most important entries, which are then shown in their usual order.
    let mut by_importance: Vec<usize> = (0..labels.len()).collect();
    by_importance.sort_by_key(|&index| Reverse(labels[index].importance));
    let mut room = area.width + 2;
    let mut fits =
        |label: &Label| room.checked_sub(label.width() + 2).map(|left| room = left).is_some();
    by_importance.retain(|&index| fits(&labels[index]));
    let labels: Vec<Label> = (0..)
        .zip(labels)
        .filter(|(index, _)| by_importance.contains(index))
        .map(|kept| kept.1)
        .collect();
    let gap = if width_of(&labels, 3) <= area.width { 3 } else { 2 };
    let mut x = area.x + area.width.saturating_sub(width_of(&labels, gap)) / 2;
    for label in labels {
        let place = Rect { x, width: label.width(), ..area };
        let keys = Span::styled(label.keys, canvas.theme.accent.bold());
        let is_pointed = label.command.is_some() && canvas.pointed == label.command;
        let style = if is_pointed { Style::new().underlined() } else { canvas.theme.faint };
        canvas.put(place, Line::from_iter([keys, " ".into(), Span::styled(label.label, style)]));
        if let Some(command) = label.command {
            canvas.clickable(place, command);
        }
        x += place.width + gap;
    }
}
