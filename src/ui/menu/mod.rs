//! The menu: a row of tabs, and the page under it.

mod friends;
mod gallery;
mod games;
mod learn;
mod market;
mod options;
mod parts;
mod progress;
mod settings;
mod tabs;

use ratatui::layout::{Rect, Size};
use ratatui::style::Styled;
use ratatui::text::Line;

use super::canvas::{Canvas, wrapped};
use super::help;
use super::layout::{centred, take_rows};
use super::view::{Scene, Title, View};
use crate::app::overlay::Menu;
use crate::app::overlay::menu::{Gallery, Tab};
use crate::app::{Screen, Session};
use crate::text::{CrownMsg, LearnMsg, Msg, Text, width};

const LARGEST: Size = Size::new(150, 44);
/// A menu of this height or more has a blank row above its tabs, and a rule under them.
const HEIGHT_FOR_RULE: u16 = 16;

impl View for Menu {
    fn draw(&self, canvas: &mut Canvas, body: Rect, scene: Scene) {
        let page = draw_heading(canvas, centred(body, LARGEST), self.tab);
        let session = scene.session;
        match self.tab {
            Tab::Play => match self.gallery.picker {
                Some(picker) => {
                    market::draw(canvas, page, picker, self.gallery.matchup.crown_setup.set);
                }
                None => gallery::draw(canvas, page, &self.gallery, session),
            },
            Tab::Learn if !self.knows_progress => {}
            Tab::Learn => learn::draw(canvas, page, &self.learn, session),
            Tab::Friends => friends::draw(canvas, page, self.friends, session),
            Tab::Games => games::draw(canvas, page, &self.games, session),
            Tab::Progress if !self.knows_progress => {}
            Tab::Progress => progress::draw(canvas, page, &self.progress, session),
            Tab::Settings => settings::draw(canvas, page, self.settings, session),
        }
    }

    fn title(&self, canvas: &Canvas, _: &Session, _: u16) -> Option<Title> {
        Some(Title { name: canvas.text.say(Msg::Menu), aside: String::new() })
    }

    fn help(&self, canvas: &Canvas, session: &Session, columns: u16) -> Option<Vec<Line<'static>>> {
        let text = canvas.text;
        let mut keys = vec![
            (help::moving_keys(canvas), text.say(Msg::HelpMenuMove)),
            (text.say(Msg::KeyClick), text.say(Msg::HelpMenuClick)),
        ];
        keys.extend(help::bound_keys(canvas, &self.keymap(session), Msg::HelpMenuCommand));
        let mut lines = wrapped(&text.say(Msg::HelpMenu), columns);
        lines.push(Line::default());
        lines.extend(help::key_table(canvas, &keys, columns));
        Some(lines)
    }

    fn status(&self, canvas: &Canvas, session: &Session) -> Option<Line<'static>> {
        let text = canvas.text;
        let words = match self.tab {
            Tab::Play => gallery_status(text, &self.gallery),
            Tab::Learn => text.say(LearnMsg::LearnStatus),
            Tab::Settings => text.say(Msg::SettingsStatus),
            Tab::Progress if let Some(words) = progress::status(text, &self.progress, session) => {
                words
            }
            Tab::Friends | Tab::Games | Tab::Progress => text.say(Msg::MenuStatus),
        };
        if width(&words) > canvas.buffer.area.width {
            return Some(text.say(Msg::ShortMenuStatus).into());
        }
        Some(words.into())
    }

    fn main_keys(&self, canvas: &Canvas, _: &Session) -> Vec<[String; 2]> {
        match self.tab {
            Tab::Games if self.games.selected().is_none() => Vec::new(),
            Tab::Friends => vec![
                help::arrows(canvas, Msg::BarChoose),
                ["Enter".to_owned(), canvas.text.say(Msg::BarPick)],
            ],
            Tab::Play | Tab::Learn | Tab::Games | Tab::Progress | Tab::Settings => {
                vec![help::arrows(canvas, Msg::BarPick)]
            }
        }
    }
}

/// Draws the tabs, and returns the room that is left for the page.
fn draw_heading(canvas: &mut Canvas, mut area: Rect, open: Tab) -> Rect {
    let is_roomy = area.height >= HEIGHT_FOR_RULE;
    if is_roomy {
        take_rows(&mut area, 1);
    }
    tabs::draw(canvas, take_rows(&mut area, 1), open);
    if is_roomy {
        let row = take_rows(&mut area, 1);
        let rule = canvas.glyphs.grid.horizontal.repeat(row.width.into());
        canvas.put(row, rule.set_style(canvas.theme.lines));
    }
    area
}

fn gallery_status(text: &Text, gallery: &Gallery) -> String {
    if gallery.picker.is_some() {
        let chosen = gallery.matchup.crown_setup.set.named_cards();
        text.counted(CrownMsg::KindsChosen, chosen.len())
    } else if gallery.option.is_some() {
        text.say(Msg::OptionsStatus)
    } else {
        text.say(Msg::GalleryStatus)
    }
}
