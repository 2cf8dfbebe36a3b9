//! Pages to read: the help, the statistics and the card table's piles.

use ratatui::layout::{Rect, Size};
use ratatui::style::{Styled, Stylize};
use ratatui::text::Line;

use super::canvas::{Canvas, wrapped};
use super::help;
use super::layout::centred;
use crate::app::{App, Page};
use crate::text::{CrownMsg, Msg, Row};

const WIDTH: u16 = 76;

pub fn draw(canvas: &mut Canvas, body: Rect, app: &App, page: &Page, scroll: usize) {
    let (text, room) = (canvas.text, body.width.min(WIDTH) - 4);
    let styled = |rows: Vec<Row>| {
        rows.into_iter().flat_map(|row| lines(canvas, row, room)).collect::<Vec<_>>()
    };
    let (title, lines) = match (page, &app.cards) {
        (Page::Help, _) if app.is_reviewing() => {
            (text.say(Msg::Help), help::of_review(canvas, room))
        }
        (Page::Help, None) => (text.say(Msg::Help), help::of_board(canvas, app, room)),
        (Page::Help, Some(table)) => (
            text.say(Msg::Help),
            [help::of_cards(canvas, room), styled(text.crown_help(table.view()))].concat(),
        ),
        (Page::Piles, table) => (
            text.say(CrownMsg::Piles),
            styled(table.iter().flat_map(|table| text.piles(&table.record)).collect()),
        ),
        (Page::Statistics(statistics), _) => {
            let rows = statistics
                .iter()
                .flat_map(|statistics| text.statistics(statistics, canvas.glyphs.bars, room));
            (text.say(Msg::Statistics), styled(rows.collect()))
        }
    };
    let area = centred(body, Size::new(WIDTH, lines.len() as u16 + 2));
    canvas.page(area, &title, lines, scroll);
}

fn lines(canvas: &Canvas, row: Row, room: u16) -> Vec<Line<'static>> {
    match row {
        Row::Heading(text) => wrapped(&text, room).into_iter().map(Stylize::bold).collect(),
        Row::Plain(text) => wrapped(&text, room),
        Row::Bars { label, bars } => {
            vec![Line::from_iter([label.into(), bars.set_style(canvas.theme.user)])]
        }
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
