//! The bottom row: the keys that matter now, as many as fit. Each can be clicked.

use std::cmp::Reverse;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::help;
use crate::app::shortcut::MENU;
use crate::app::{Command, Keymap, Shortcut};
use crate::text::{Msg, width};

/// The priorities of a screen's first and second main entry, on the scale of the shortcuts'.
const MAIN_PRIORITIES: [u8; 2] = [4, 2];
const LEAST_GAP: u16 = 2;
const WIDE_GAP: u16 = 3;
/// In a bar narrower than this, the menu goes by a shorter name.
const NARROW: u16 = 40;

struct Entry {
    keys: String,
    label: String,
    /// What a click on it does.
    command: Option<Command>,
    priority: u8,
}

impl Entry {
    fn width(&self) -> u16 {
        width(&self.keys) + 1 + width(&self.label)
    }
}

/// `main_keys` are the screen's entries for keys that are no shortcuts, such as the arrows.
pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    main_keys: Vec<[String; 2]>,
    keymap: &Keymap<Command>,
) {
    let mut entries = Vec::new();
    for ([keys, label], priority) in main_keys.into_iter().zip(MAIN_PRIORITIES) {
        entries.push(Entry { keys, label, command: None, priority });
    }
    let offered = keymap.bindings().iter().filter(|binding| binding.is_offered);
    entries.extend(offered.filter_map(|binding| entry(canvas, keymap, binding.shortcut, area)));
    let entries = those_that_fit(entries, area.width);

    let gap = if width_of(&entries, WIDE_GAP) <= area.width { WIDE_GAP } else { LEAST_GAP };
    let mut x = area.x + area.width.saturating_sub(width_of(&entries, gap)) / 2;
    for entry in entries {
        let place = Rect { x, width: entry.width(), ..area };
        draw_entry(canvas, place, entry);
        x += place.width + gap;
    }
}

/// A shortcut has no entry if it is never shown, or if the user has left it no key.
fn entry(
    canvas: &Canvas,
    keymap: &Keymap<Command>,
    shortcut: Shortcut,
    bar: Rect,
) -> Option<Entry> {
    let priority = shortcut.priority?;
    let keys = help::key_names(canvas, keymap, shortcut).into_iter().next()?;
    let label = if shortcut == MENU && bar.width < NARROW {
        canvas.text.say(Msg::BarMenu)
    } else {
        canvas.text.shortcut(Msg::BarCommand, shortcut)
    };
    Some(Entry { keys, label, command: Some(Command::Shortcut(shortcut)), priority })
}

/// The room goes to the entries of the highest priority, which keep their order.
fn those_that_fit(entries: Vec<Entry>, columns: u16) -> Vec<Entry> {
    let mut numbered: Vec<(usize, Entry)> = entries.into_iter().enumerate().collect();
    numbered.sort_by_key(|(_, entry)| Reverse(entry.priority));
    // The last entry needs no gap after it.
    let mut room = columns + LEAST_GAP;
    let mut kept = Vec::new();
    for (number, entry) in numbered {
        let needed = entry.width() + LEAST_GAP;
        if needed <= room {
            room -= needed;
            kept.push((number, entry));
        }
    }
    kept.sort_by_key(|&(number, _)| number);
    kept.into_iter().map(|(_, entry)| entry).collect()
}

fn width_of(entries: &[Entry], gap: u16) -> u16 {
    entries.iter().map(|entry| entry.width() + gap).sum::<u16>().saturating_sub(gap)
}

fn draw_entry(canvas: &mut Canvas, place: Rect, entry: Entry) {
    let is_pointed = entry.command.is_some() && canvas.pointed == entry.command;
    let style = if is_pointed { Style::new().underlined() } else { canvas.theme.faint };
    let keys = Span::styled(entry.keys, canvas.theme.accent.bold());
    canvas.put(place, Line::from_iter([keys, " ".into(), Span::styled(entry.label, style)]));
    if let Some(command) = entry.command {
        canvas.clickable(place, command);
    }
}
