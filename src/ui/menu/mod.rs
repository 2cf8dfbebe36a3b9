//! The menu: a row of tabs, and the page under it.

mod friends;
mod gallery;
mod games;
mod learn;
mod market;
mod options;
mod parts;
mod previews;
mod settings;
mod statistics;

use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::style::{Style, Styled};
use ratatui::text::Line;

use super::canvas::{Canvas, wrapped};
use super::help;
use super::layout::{centred, take_rows};
use super::view::{Scene, Title, View};
use crate::app::overlay::Menu;
use crate::app::overlay::menu::{MenuCommand, Tab};
use crate::app::{Command, Screen, Session};
use crate::settings::Choice;
use crate::text::{CrownMsg, LearnMsg, Msg, width};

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
            Tab::Play if let Some(picker) = self.gallery.picker => {
                market::draw(canvas, area, picker, self.gallery.matchup.crown_setup.set)
            }
            Tab::Play => gallery::draw(canvas, area, &self.gallery, scene.session),
            Tab::Learn => learn::draw(canvas, area, &self.learn, scene.session),
            Tab::Friends => friends::draw(canvas, area, self.friends, scene.session),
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
        rows.extend(help::bound_keys(canvas, &self.keymap(session), Msg::HelpMenuCommand));
        let about = wrapped(&text.say(Msg::HelpMenu), columns);
        Some([about, vec![Line::default()], help::key_table(canvas, &rows, columns)].concat())
    }

    fn status(&self, canvas: &Canvas, _: &Session) -> Option<Line<'static>> {
        let say = |msg| canvas.text.say(msg);
        let words = match (self.tab, self.gallery.option) {
            (Tab::Play, _) if self.gallery.picker.is_some() => canvas.text.counted(
                CrownMsg::KindsChosen,
                self.gallery.matchup.crown_setup.set.named_cards().len(),
            ),
            (Tab::Play, None) => say(Msg::GalleryStatus),
            (Tab::Play, Some(_)) => say(Msg::OptionsStatus),
            (Tab::Learn, _) => canvas.text.say(LearnMsg::LearnStatus),
            (Tab::Settings, _) => say(Msg::SettingsStatus),
            (Tab::Friends | Tab::Games | Tab::Statistics, _) => say(Msg::MenuStatus),
        };
        let fits = |words: &String| width(words) <= canvas.buffer.area.width;
        Some(Some(words).filter(fits).unwrap_or_else(|| say(Msg::ShortMenuStatus)).into())
    }

    fn main_keys(&self, canvas: &Canvas, _: &Session) -> Vec<[String; 2]> {
        match self.tab {
            Tab::Statistics if !canvas.can_scroll() => Vec::new(),
            Tab::Statistics => vec![help::arrows(canvas, Msg::BarScroll)],
            Tab::Games if self.games.selected().is_none() => Vec::new(),
            Tab::Friends => vec![
                help::arrows(canvas, Msg::BarChoose),
                ["Enter".to_owned(), canvas.text.say(Msg::BarPick)],
            ],
            _ => vec![help::arrows(canvas, Msg::BarPick)],
        }
    }
}

fn draw_tabs(canvas: &mut Canvas, row: Rect, current: Tab) {
    let name = |tab: &Tab| canvas.text.fill(Msg::Tab, [("tab", tab.name().into())]);
    let names: Vec<String> = Tab::ALL.iter().map(name).collect();
    let gaps = names.len() as u16 - 1;
    let (padding, gap) = match row.width.saturating_sub(names.iter().map(|name| width(name)).sum())
    {
        spare if spare < gaps => {
            return draw_one_tab(canvas, row, current, &names[current as usize]);
        }
        spare if spare >= 3 * gaps + 2 => (1, 1),
        spare => (0, (spare / gaps).min(2)),
    };
    let mut x = row.x;
    for (index, name) in names.into_iter().enumerate() {
        let place = Rect { x, width: width(&name) + 2 * padding, ..row };
        let style = match Command::Menu(MenuCommand::TurnTo(Tab::ALL[index])) {
            _ if Tab::ALL[index] == current => canvas.theme.fill(canvas.theme.accent).bold(),
            command if canvas.pointed == Some(command) => Style::new(),
            _ => canvas.theme.faint,
        };
        canvas.put(place, Line::styled(name, style).centered());
        canvas.clickable(place, Command::Menu(MenuCommand::TurnTo(Tab::ALL[index])));
        x = place.right() + gap;
    }
}

/// The open page between two arrows, for a window too narrow to name them all.
fn draw_one_tab(canvas: &mut Canvas, row: Rect, current: Tab, name: &str) {
    let (glyphs, theme) = (canvas.glyphs, canvas.theme);
    let [back, label, forward, pips] =
        Layout::horizontal([2, 14, 2, 8].map(Constraint::Length)).flex(Flex::Center).areas(row);
    canvas.put(back, glyphs.left.set_style(theme.accent));
    canvas.put(label, Line::styled(name, theme.fill(theme.accent).bold()).centered());
    canvas.put(forward, Line::styled(glyphs.pointer, theme.accent).right_aligned());
    let signs: String =
        Tab::ALL.iter().map(|&tab| glyphs.pips[usize::from(tab != current)]).collect();
    canvas.put(pips, Line::styled(signs, theme.faint).right_aligned());
    canvas.clickable(row, Command::Menu(MenuCommand::NextPage));
    canvas.clickable(
        Rect { width: back.right() - row.x, ..row },
        Command::Menu(MenuCommand::PreviousPage),
    );
}
