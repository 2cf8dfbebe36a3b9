//! The statistics page.

use ratatui::layout::{Rect, Size};
use ratatui::style::{Styled, Stylize};
use ratatui::text::Line;

use super::canvas::{Canvas, wrapped};
use super::layout::centred;
use crate::record::Statistics;
use crate::text::{Msg, Row};

const WIDTH: u16 = 72;

pub fn draw(canvas: &mut Canvas, body: Rect, statistics: Option<&Statistics>, scroll: usize) {
    let room = body.width.min(WIDTH) - 4;
    let rows =
        statistics.map(|statistics| canvas.text.statistics(statistics, canvas.glyphs.bars, room));
    let lines: Vec<Line> =
        rows.into_iter().flatten().flat_map(|row| styled(canvas, row, room)).collect();
    let area = centred(body, Size::new(WIDTH, lines.len() as u16 + 2));
    canvas.page(area, &canvas.text.say(Msg::Statistics), lines, scroll);
}

pub fn styled(canvas: &Canvas, row: Row, room: u16) -> Vec<Line<'static>> {
    match row {
        Row::Heading(text) => wrapped(&text, room).into_iter().map(Stylize::bold).collect(),
        Row::Plain(text) => wrapped(&text, room),
        Row::Bars { label, bars } => {
            vec![Line::from_iter([label.into(), bars.set_style(canvas.theme.user)])]
        }
    }
}
