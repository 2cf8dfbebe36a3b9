//! The end of a game: the crowning, everyone's deck, and their points round by round.

use ratatui::layout::{Rect, Size};
use ratatui::style::{Style, Styled, Stylize};
use ratatui::text::{Line, Span};

use super::{ink, princesses};
use crate::app::Command;
use crate::app::crown::CardTable;
use crate::app::crown::TableCommand;
use crate::crown::{CORONATION_POINTS, Seat};
use crate::record::CrownRecord;
use crate::text::CrownMsg;
use crate::ui::banner::Banner;
use crate::ui::canvas::{Canvas, wrapped};
use crate::ui::layout::centred;
use crate::ui::layout::take_rows;
use crate::ui::motion::BANNER;

const LARGEST: Size = Size::new(100, 40);
const AXIS_WIDTH: u16 = 4;

pub fn draw(canvas: &mut Canvas, body: Rect, table: &CardTable) {
    let record = &table.record;
    let progress = canvas
        .motion
        .progress(table.latest.as_ref().map(|latest| latest.0), BANNER.start..2 * BANNER.end);
    let (text, mut area) = (canvas.text, centred(body, LARGEST));
    let is_tall = area.height >= 18;
    let winner = record.game.ending().and_then(|ending| ending.winner);
    let style = winner.map_or(canvas.theme.accent, |seat| ink::of_seat(canvas.theme, record, seat));
    let (result, has_stars) = (text.crown_result(record), winner == Some(record.user));
    let banner = Banner {
        result,
        comment: String::new(),
        ink: style,
        has_stars,
        progress,
        command: Command::Table(TableCommand::NewGame),
    };
    banner.draw(canvas, take_rows(&mut area, if is_tall { 3 } else { 1 }));
    let mut standings = text.standings(record).into_iter().map(|row| row.to_string());
    let acclamation = text.acclamation(record);
    let mut lines = Vec::from_iter(
        acclamation
            .iter()
            .map(|(_, words)| Line::from(words.clone().set_style(canvas.theme.accent).bold())),
    );
    lines.extend(standings.next().map(Line::from));
    let keyed = |(seat, row): (Seat, String)| {
        Line::from_iter([sign(canvas, record, seat), format!(" {row}").into()])
    };
    lines.extend(record.ranking().into_iter().zip(standings).map(keyed));
    let picture_height = if area.height >= 28 { 11 } else { 6 };
    match acclamation.filter(|_| is_tall && area.width >= 60) {
        Some((princess, _)) => {
            let place = take_rows(&mut area, picture_height.max(lines.len() as u16));
            let beside = princesses::draw_crowned(canvas, place, princess, style, progress);
            canvas.lines(centred(beside, Size::new(beside.width, lines.len() as u16)), lines);
        }
        None => canvas.lines(take_rows(&mut area, lines.len() as u16), lines),
    }
    take_rows(&mut area, is_tall.into());
    let lines = match record.lesson {
        Some(_) => Vec::from_iter(
            wrapped(&text.say(CrownMsg::GuideDone), area.width).into_iter().map(Stylize::bold),
        ),
        None => decks(canvas, record, area),
    };
    canvas.lines(take_rows(&mut area, lines.len() as u16 + 1), lines);
    if area.height >= 5 {
        chart(canvas, area, record);
    }
}

fn decks(canvas: &Canvas, record: &CrownRecord, area: Rect) -> Vec<Line<'static>> {
    let seats = record.ranking();
    let room = Rect { width: area.width - 2, height: area.height / seats.len() as u16, ..area };
    let deck = |seat| {
        let mut lines = wrapped(&canvas.text.deck_of(record.view(), seat), room.width);
        canvas.cut_short(&mut lines, room);
        for (index, line) in lines.iter_mut().enumerate() {
            line.spans.splice(
                ..0,
                [if index == 0 { sign(canvas, record, seat) } else { " ".into() }, " ".into()],
            );
        }
        lines
    };
    seats.iter().copied().flat_map(deck).collect()
}

/// What stands for a seat in the chart, so that it can be read without colour.
fn sign(canvas: &Canvas, record: &CrownRecord, seat: Seat) -> Span<'static> {
    let sign = canvas.glyphs.markers[record.number_of(seat)];
    sign.set_style(ink::of_seat(canvas.theme, record, seat).bold())
}

fn chart(canvas: &mut Canvas, mut area: Rect, record: &CrownRecord) {
    let faint = canvas.theme.faint;
    canvas.put(
        take_rows(&mut area, 1),
        canvas.text.say(CrownMsg::PointsByRound).set_style(Style::new().bold()),
    );
    let plot = Rect {
        x: area.x + AXIS_WIDTH,
        width: area.width - AXIS_WIDTH,
        height: area.height - 1,
        ..area
    };
    let all = || record.points.iter().flatten().copied();
    let (least, most) =
        (all().min().unwrap_or(0).min(0), all().max().unwrap_or(0).max(CORONATION_POINTS));
    let depth = |points: i32| {
        ((most - points) as f32 / (most - least) as f32 * f32::from(plot.height - 1)).round() as u16
    };
    // Rounding must not lift a player onto the coronation's line.
    let row_of = |points: i32| {
        let highest = if points < CORONATION_POINTS { depth(CORONATION_POINTS) + 1 } else { 0 };
        plot.y + depth(points).max(highest).min(plot.height - 1)
    };
    for points in [least, most, 0, CORONATION_POINTS] {
        let row = Rect { y: row_of(points), height: 1, ..area };
        let rule = canvas
            .glyphs
            .grid
            .horizontal
            .repeat(if [0, CORONATION_POINTS].contains(&points) { plot.width.into() } else { 0 });
        canvas.put(row, Line::from_iter([format!("{points:3} ").into(), rule.set_style(faint)]));
    }
    let rounds = record.points.len();
    let players = record.game.seats().count() as u16;
    // Each seat has a column of its own within a round, where there is room, so that none hides another.
    let column_of = |round: usize| {
        plot.x
            + (round * usize::from(plot.width - players) / rounds.saturating_sub(1).max(1)) as u16
    };
    let spread = u16::from(usize::from(plot.width) >= rounds * usize::from(players));
    for (round, pair) in record.points.windows(2).enumerate() {
        let (left, right) = (column_of(round), column_of(round + 1));
        for ((seat, &from), &to) in record.game.seats().zip(&pair[0]).zip(&pair[1]) {
            for x in (left..right).filter(|_| (from, to) != (0, 0)) {
                let points = from + (to - from) * i32::from(x - left) / i32::from(right - left);
                let dot = canvas.glyphs.dot.set_style(ink::of_seat(canvas.theme, record, seat));
                canvas.put(Rect::new(x + spread * seat.index() as u16, row_of(points), 1, 1), dot);
            }
        }
    }
    for (round, points) in record.points.iter().enumerate() {
        // Before a princess everyone has 0, which the rule there shows already.
        for (seat, &points) in record.game.seats().zip(points).filter(|&(_, &points)| points != 0) {
            let place =
                Rect::new(column_of(round) + spread * seat.index() as u16, row_of(points), 1, 1);
            canvas.put(place, sign(canvas, record, seat));
        }
        if round == 0 || (round + 1) % (5 * rounds.div_ceil(40)) == 0 {
            canvas.put(
                Rect::new(column_of(round), plot.bottom(), 3, 1),
                (round + 1).to_string().set_style(faint),
            );
        }
    }
}
