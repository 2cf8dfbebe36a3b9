//! Pages to read: the help, and the card table's piles and log.

use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::canvas::{Canvas, wrapped};
use super::crown::pages;
use super::help::{self, MainKey};
use super::layout::centred;
use super::sentence::Sentence;
use super::surfaces::{PANEL_EXTRA_COLUMNS, panel_height};
use super::view::{Scene, View};
use crate::app::Session;
use crate::app::overlay::{Page, Topic};
use crate::text::{CrownMsg, Msg, Row, Text, width};

const WIDTH: u16 = 76;
/// A body of this height or less cannot spare an empty row under the title.
const LOW_BODY: u16 = 12;
/// What stands before each line of a term's meaning.
const INDENT: &str = "  ";

impl View for Page {
    fn draw(&self, canvas: &mut Canvas, body: Rect, scene: Scene) {
        let columns = body.width.min(WIDTH) - PANEL_EXTRA_COLUMNS;
        let mut lines = contents(canvas, &self.topic, scene, columns).unwrap_or_default();
        if body.height > LOW_BODY {
            lines.insert(0, Line::default());
        }
        let area = centred(body, Size::new(WIDTH, panel_height(lines.len())));
        let inside = canvas.titled_panel(area, &title(canvas.text, &self.topic));
        canvas.scrolled(area, inside, lines, self.scroller.first_row);
    }

    fn status(&self, canvas: &Canvas, _: &Session) -> Option<Line<'static>> {
        Some(canvas.text.say(Msg::EscGoesBack).into())
    }

    fn main_keys(&self, canvas: &Canvas, _: &Session) -> Vec<MainKey> {
        if canvas.can_scroll() { vec![help::arrows(canvas, Msg::BarScroll)] } else { Vec::new() }
    }
}

fn title(text: &Text, topic: &Topic) -> String {
    match topic {
        Topic::Help => text.say(Msg::Help),
        Topic::Piles => text.say(CrownMsg::Piles),
        Topic::Log => text.say(CrownMsg::Log),
    }
}

/// The lines of a page, or `None` if no screen underneath has anything on the topic.
fn contents(
    canvas: &Canvas,
    topic: &Topic,
    scene: Scene,
    columns: u16,
) -> Option<Vec<Line<'static>>> {
    match topic {
        Topic::Help => {
            scene.below.iter().rev().find_map(|view| view.help(canvas, scene.session, columns))
        }
        Topic::Piles => {
            let table = scene.active.table()?;
            Some(pages::piles(canvas, table, columns))
        }
        Topic::Log => {
            let table = scene.active.table()?;
            Some(pages::log(canvas, &table.record, columns))
        }
    }
}

/// Wraps the rows of a page, and gives each kind of row its style.
pub fn styled(canvas: &Canvas, rows: Vec<Row>, room: u16) -> Vec<Line<'static>> {
    rows.into_iter().flat_map(|row| lines_of_row(canvas, row, room)).collect()
}

fn lines_of_row(canvas: &Canvas, row: Row, room: u16) -> Vec<Line<'static>> {
    match row {
        Row::Heading(text) => wrapped(&text, room).into_iter().map(Stylize::bold).collect(),
        Row::Plain(text) => wrapped(&text, room),
        Row::Term { term, facts, meaning } => {
            let heading = Sentence::new(format!("{term}: {facts}"), canvas.theme.accent);
            let mut lines = heading.lines(room);
            for line in wrapped(&meaning, room - width(INDENT)) {
                lines.push(format!("{INDENT}{line}").into());
            }
            lines
        }
    }
}
