//! The menu: a row of tabs, and the page under it.

mod gallery;
mod games;
mod options;
mod previews;
mod settings;
mod statistics;

use ratatui::layout::{Rect, Size};
use ratatui::style::{Style, Styled};
use ratatui::text::Line;

use super::canvas::{Canvas, wrapped};
use super::help;
use super::layout::{centred, take_rows};
use super::view::{Scene, Title, View};
use crate::app::overlay::Menu;
use crate::app::overlay::menu::Tab;
use crate::app::{Command, Screen, Session};
use crate::settings::Choice;
use crate::text::{Msg, width};

const LARGEST: Size = Size::new(120, 30);

impl View for Menu {
    fn draw(&self, canvas: &mut Canvas, body: Rect, scene: Scene) {
        let mut area = centred(body, LARGEST);
        let is_roomy = area.height >= 16;
        take_rows(&mut area, u16::from(is_roomy));
        draw_tabs(canvas, take_rows(&mut area, 1), self.tab);
        if is_roomy {
            let rule = take_rows(&mut area, 1);
            let line = canvas.glyphs.grid.horizontal.repeat(rule.width.into());
            canvas.put(rule, line.set_style(canvas.theme.lines));
        }
        match self.tab {
            Tab::Play => gallery::draw(canvas, area, &self.gallery, scene.session),
            Tab::Games => games::draw(canvas, area, &self.games, scene.session),
            Tab::Statistics => statistics::draw(canvas, area, &self.statistics),
            Tab::Settings => settings::draw(canvas, area, self.settings, scene.session),
        }
    }

    fn title(&self, canvas: &Canvas, _: &Session, _: u16) -> Option<Title> {
        Some(Title { name: canvas.text.say(Msg::Menu), aside: String::new() })
    }

    fn help(&self, canvas: &Canvas, session: &Session, columns: u16) -> Option<Vec<Line<'static>>> {
        let text = canvas.text;
        let mut rows = vec![
            (help::moving_keys(canvas), text.say(Msg::HelpMenuMove)),
            (text.say(Msg::KeyClick), text.say(Msg::HelpMenuClick)),
        ];
        rows.extend(help::bound_keys(canvas, self.keymap(session), Msg::HelpMenuCommand));
        let about = wrapped(&text.say(Msg::HelpMenu), columns);
        Some([about, vec![Line::default()], help::key_table(canvas, &rows, columns)].concat())
    }

    fn status(&self, canvas: &Canvas, _: &Session) -> Option<Line<'static>> {
        let say = |msg| canvas.text.say(msg);
        let words = match (self.tab, self.gallery.option) {
            (Tab::Play, None) => say(Msg::GalleryStatus),
            (Tab::Play, Some(_)) => say(Msg::OptionsStatus),
            (Tab::Settings, _) => say(Msg::SettingsStatus),
            (Tab::Games | Tab::Statistics, _) => say(Msg::MenuStatus),
        };
        let fits = |words: &String| width(words) <= canvas.buffer.area.width;
        Some(Some(words).filter(fits).unwrap_or_else(|| say(Msg::ShortMenuStatus)).into())
    }

    fn main_keys(&self, canvas: &Canvas, _: &Session) -> Vec<[String; 2]> {
        match self.tab {
            Tab::Statistics if !canvas.can_scroll() => Vec::new(),
            Tab::Statistics => vec![help::arrows(canvas, Msg::BarScroll)],
            Tab::Games if self.games.selected().is_none() => Vec::new(),
            _ => vec![help::arrows(canvas, Msg::BarPick)],
        }
    }

    fn offers(&self, command: Command) -> bool {
        match command {
            Command::Continue | Command::Delete => self.games.selected().is_some(),
            _ => command != Command::PreviousPage,
        }
    }
}

fn draw_tabs(canvas: &mut Canvas, row: Rect, current: Tab) {
    let name = |tab: &Tab| canvas.text.fill(Msg::Tab, [("tab", tab.name().into())]);
    let names: Vec<String> = Tab::ALL.iter().map(name).collect();
    let spare = row.width.saturating_sub(names.iter().map(|name| width(name)).sum());
    let (padding, gap) = if spare >= 12 { (1, 1) } else { (0, (spare / 3).min(2)) };
    let mut x = row.x;
    for (index, name) in names.into_iter().enumerate() {
        let place = Rect { x, width: width(&name) + 2 * padding, ..row };
        let style = match Command::Tab(index) {
            _ if Tab::ALL[index] == current => canvas.theme.fill(canvas.theme.accent).bold(),
            command if canvas.pointed == Some(command) => Style::new(),
            _ => canvas.theme.faint,
        };
        canvas.put(place, Line::styled(name, style).centered());
        canvas.clickable(place, Command::Tab(index));
        x = place.right() + gap;
    }
}
