//! Pages to read: the help, a game's code, and the card table's piles and log.

use ratatui::layout::{Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;

use super::canvas::{Canvas, prose, wrapped};
use super::help;
use super::layout::centred;
use super::view::{Scene, View};
use crate::app::Session;
use crate::app::overlay::{Page, Topic};
use crate::text::{CrownMsg, FriendMsg, Msg, Row};

const WIDTH: u16 = 76;

impl View for Page {
    fn draw(&self, canvas: &mut Canvas, body: Rect, scene: Scene) {
        let (text, room) = (canvas.text, body.width.min(WIDTH) - 4);
        let (title, lines) = match &self.topic {
            Topic::Help => {
                let mut below = scene.below.iter().rev();
                (text.say(Msg::Help), below.find_map(|view| view.help(canvas, scene.session, room)))
            }
            Topic::Code(code) => {
                let parts = [
                    (code.clone(), canvas.theme.good.bold()),
                    (text.say(FriendMsg::SendCode), Style::new()),
                    (text.say(FriendMsg::CopyNote), canvas.theme.faint),
                ];
                (
                    text.say(FriendMsg::CodeTitle),
                    Some(parts.map(|part| prose(&[part], room)).join(&Line::default())),
                )
            }
            Topic::Piles => {
                let piles = scene.active.table().map(|table| text.piles(table));
                (text.say(CrownMsg::Piles), piles.map(|rows| styled(canvas, rows, room)))
            }
            Topic::Log => {
                let log = scene.active.table().map(|table| text.crown_log(&table.record));
                (text.say(CrownMsg::Log), log.map(|rows| styled(canvas, rows, room)))
            }
        };
        let mut lines = lines.unwrap_or_default();
        lines.splice(..0, (body.height > 12).then(Line::default));
        let area = centred(body, Size::new(WIDTH, lines.len() as u16 + 2));
        let inside = canvas.titled_panel(area, &title);
        canvas.scrolled(area, inside, lines, self.scroller.first_row);
    }

    fn status(&self, canvas: &Canvas, _: &Session) -> Option<Line<'static>> {
        Some(canvas.text.say(Msg::EscGoesBack).into())
    }

    fn main_keys(&self, canvas: &Canvas, _: &Session) -> Vec<[String; 2]> {
        let scroll = help::arrows(canvas, Msg::BarScroll);
        Vec::from_iter(canvas.can_scroll().then_some(scroll))
    }
}

pub fn styled(canvas: &Canvas, rows: Vec<Row>, room: u16) -> Vec<Line<'static>> {
    rows.into_iter().flat_map(|row| lines(canvas, row, room)).collect()
}

fn lines(canvas: &Canvas, row: Row, room: u16) -> Vec<Line<'static>> {
    match row {
        Row::Heading(text) => wrapped(&text, room).into_iter().map(Stylize::bold).collect(),
        Row::Plain(text) => wrapped(&text, room),
        Row::Term { term, facts, meaning } => {
            let heading = wrapped(&format!("{term}: {facts}"), room)
                .into_iter()
                .map(|line| line.style(canvas.theme.accent));
            heading
                .chain(
                    wrapped(&meaning, room - 2).into_iter().map(|line| format!("  {line}").into()),
                )
                .collect()
        }
    }
}
