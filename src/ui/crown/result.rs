//! The end of a game: the crowning, everyone's deck, and their points round by round.

use std::ops::Range;

use ratatui::layout::{Rect, Size};
use ratatui::style::{Style, Styled, Stylize};
use ratatui::text::{Line, Span};

use super::{chart, ink, princesses};
use crate::app::Command;
use crate::app::crown::{CardTable, TableCommand};
use crate::crown::Seat;
use crate::record::CrownRecord;
use crate::text::CrownMsg;
use crate::ui::banner::Banner;
use crate::ui::canvas::{Canvas, wrapped};
use crate::ui::layout::{centred, take_rows};
use crate::ui::motion::BANNER;

const LARGEST: Size = Size::new(100, 40);
/// The result fades in for twice as long as other banners.
const FADE_IN: Range<u16> = BANNER.start..2 * BANNER.end;

/// A page of this height or more has a tall banner, and a gap under the standings.
const TALL_PAGE: u16 = 18;
const TALL_BANNER: u16 = 3;
/// A tall page of this width or more has a picture of the princess who is crowned.
const WIDTH_FOR_PICTURE: u16 = 60;
const SMALL_PICTURE_ROWS: u16 = 6;
const LARGE_PICTURE_ROWS: u16 = 11;
/// With this many rows under the banner, the picture is large.
const HEIGHT_FOR_LARGE_PICTURE: u16 = 28;
/// The columns before a deck's words, for its seat's marker and a space.
const DECK_INDENT: u16 = 2;
const SHORTEST_CHART: u16 = 5;

pub fn draw(canvas: &mut Canvas, body: Rect, table: &CardTable) {
    let record = &table.record;
    let end_of_game = table.latest.as_ref().map(|&(time, _)| time);
    let progress = canvas.motion.progress(end_of_game, FADE_IN);
    let mut area = centred(body, LARGEST);
    let is_tall = area.height >= TALL_PAGE;

    let banner_height = if is_tall { TALL_BANNER } else { 1 };
    draw_banner(canvas, take_rows(&mut area, banner_height), record, progress);
    let has_room_for_picture = is_tall && area.width >= WIDTH_FOR_PICTURE;
    draw_standings(canvas, &mut area, record, has_room_for_picture, progress);
    if is_tall {
        take_rows(&mut area, 1);
    }

    let lines = if record.lesson.is_some() {
        let farewell = wrapped(&canvas.text.say(CrownMsg::GuideDone), area.width);
        farewell.into_iter().map(Stylize::bold).collect()
    } else {
        decks(canvas, record, area)
    };
    let gap = 1;
    canvas.lines(take_rows(&mut area, lines.len() as u16 + gap), lines);
    if area.height >= SHORTEST_CHART {
        chart::draw(canvas, area, record);
    }
}

fn winner(record: &CrownRecord) -> Option<Seat> {
    record.game.ending()?.winner
}

fn winners_ink(canvas: &Canvas, record: &CrownRecord) -> Style {
    match winner(record) {
        Some(seat) => ink::of_seat(canvas.theme, record, seat),
        None => canvas.theme.accent,
    }
}

fn draw_banner(canvas: &mut Canvas, area: Rect, record: &CrownRecord, progress: f32) {
    let banner = Banner {
        result: canvas.text.crown_result(record),
        comment: canvas.text.deal_name(record).unwrap_or_default(),
        ink: winners_ink(canvas, record),
        has_stars: winner(record) == Some(record.user),
        progress,
        command: Command::Table(TableCommand::NewGame),
    };
    banner.draw(canvas, area);
}

/// Cuts the standings off the top of `area`, with the princess who is crowned, if any is.
fn draw_standings(
    canvas: &mut Canvas,
    area: &mut Rect,
    record: &CrownRecord,
    has_room_for_picture: bool,
    progress: f32,
) {
    let mut lines = Vec::new();
    let mut crowned = None;
    if let Some((princess, acclamation)) = canvas.text.acclamation(record) {
        lines.push(Line::from(acclamation.set_style(canvas.theme.accent).bold()));
        crowned = Some(princess);
    }
    lines.extend(standings(canvas, record));
    let height = lines.len() as u16;

    if has_room_for_picture && let Some(princess) = crowned {
        let is_large = area.height >= HEIGHT_FOR_LARGE_PICTURE;
        let picture_height = if is_large { LARGE_PICTURE_ROWS } else { SMALL_PICTURE_ROWS };
        let place = take_rows(area, picture_height.max(height));
        let ink = winners_ink(canvas, record);
        let beside = princesses::draw_crowned(canvas, place, princess, ink, progress);
        canvas.lines(centred(beside, Size::new(beside.width, height)), lines);
    } else {
        canvas.lines(take_rows(area, height), lines);
    }
}

/// A heading, and then a row for each seat from the winner down, after its marker in the chart.
fn standings(canvas: &Canvas, record: &CrownRecord) -> Vec<Line<'static>> {
    let rows = canvas.text.standings(record);
    let Some((heading, rows)) = rows.split_first() else { return Vec::new() };
    let mut lines = vec![Line::from(heading.to_string())];
    for (seat, row) in record.ranking().into_iter().zip(rows) {
        let marker = chart::marker(canvas, record, seat);
        lines.push(Line::from_iter([marker, format!(" {row}").into()]));
    }
    lines
}

/// Everybody's deck, each cut to an equal share of `area`.
fn decks(canvas: &Canvas, record: &CrownRecord, area: Rect) -> Vec<Line<'static>> {
    let seats = record.ranking();
    let height = area.height / seats.len() as u16;
    let share = Rect { width: area.width - DECK_INDENT, height, ..area };
    let mut lines = Vec::new();
    for seat in seats {
        let mut deck = wrapped(&canvas.text.deck_of(record.view(), seat), share.width);
        canvas.cut_short(&mut deck, share);
        for (index, words) in deck.into_iter().enumerate() {
            let sign = if index == 0 { chart::marker(canvas, record, seat) } else { " ".into() };
            let mut line = Line::from_iter([sign, Span::raw(" ")]);
            line.extend(words);
            lines.push(line);
        }
    }
    lines
}
