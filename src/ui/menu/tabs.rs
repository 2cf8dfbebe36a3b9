//! The row that names the menu's pages.

use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::{Style, Styled};
use ratatui::text::Line;

use crate::app::Command;
use crate::app::overlay::menu::{MenuCommand, Tab};
use crate::settings::Choice;
use crate::text::{Msg, width};
use crate::ui::canvas::Canvas;

const WIDEST_GAP: u16 = 2;

/// These are the widths of the parts of the row when it names only the open page.
const ARROW_WIDTH: u16 = 2;
const NAME_WIDTH: u16 = 14;
const PIPS_WIDTH: u16 = 8;

struct Spacing {
    /// The columns that a tab has at each side of its name.
    padding: u16,
    /// The columns between two tabs.
    gap: u16,
}

impl Spacing {
    /// The loosest spacing at which all the names fit, if they can be told apart at all.
    fn fit(names: &[String], columns: u16) -> Option<Self> {
        let tabs = names.len() as u16;
        let gaps = tabs - 1;
        let spare = columns.saturating_sub(names.iter().map(|name| width(name)).sum());
        if spare >= 2 * tabs + gaps {
            Some(Self { padding: 1, gap: 1 })
        } else if spare >= gaps {
            Some(Self { padding: 0, gap: (spare / gaps).min(WIDEST_GAP) })
        } else {
            None
        }
    }
}

pub fn draw(canvas: &mut Canvas, row: Rect, open: Tab) {
    let name_of = |tab: &Tab| canvas.text.fill(Msg::Tab, [("tab", tab.name().into())]);
    let names: Vec<String> = Tab::ALL.iter().map(name_of).collect();
    let Some(Spacing { padding, gap }) = Spacing::fit(&names, row.width) else {
        draw_only_open(canvas, row, open, &names[open as usize]);
        return;
    };
    let mut x = row.x;
    for (&tab, name) in Tab::ALL.iter().zip(names) {
        let place = Rect { x, width: width(&name) + 2 * padding, ..row };
        let command = Command::Menu(MenuCommand::TurnTo(tab));
        let style = if tab == open {
            open_style(canvas)
        } else if canvas.pointed == Some(command) {
            Style::new()
        } else {
            canvas.theme.faint
        };
        canvas.put(place, Line::styled(name, style).centered());
        canvas.clickable(place, command);
        x = place.right() + gap;
    }
}

/// Draws the open page's name between two arrows, for a window too narrow to name them all.
fn draw_only_open(canvas: &mut Canvas, row: Rect, open: Tab, name: &str) {
    let glyphs = canvas.glyphs;
    let theme = canvas.theme;
    let widths = [ARROW_WIDTH, NAME_WIDTH, ARROW_WIDTH, PIPS_WIDTH].map(Constraint::Length);
    let [back, label, forward, pips] = Layout::horizontal(widths).flex(Flex::Center).areas(row);
    canvas.put(back, glyphs.left.set_style(theme.accent));
    canvas.put(label, Line::styled(name, open_style(canvas)).centered());
    canvas.put(forward, Line::styled(glyphs.pointer, theme.accent).right_aligned());

    let [filled, hollow] = glyphs.pips;
    let signs: String =
        Tab::ALL.iter().map(|&tab| if tab == open { filled } else { hollow }).collect();
    canvas.put(pips, Line::styled(signs, theme.faint).right_aligned());

    let as_far_as_back = Rect { width: back.right() - row.x, ..row };
    canvas.clickable(row, Command::Menu(MenuCommand::NextPage));
    canvas.clickable(as_far_as_back, Command::Menu(MenuCommand::PreviousPage));
}

fn open_style(canvas: &Canvas) -> Style {
    canvas.theme.fill(canvas.theme.accent).bold()
}
