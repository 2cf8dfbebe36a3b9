//! What surrounds every screen: the title above, the status bar and the key bar below.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, wrapped};
use super::key_bar;
use super::layout::centred;
use crate::app::{App, Context, Notice};
use crate::text::{CrownMsg, Msg, width};
use crate::tictactoe::Rules;

/// The most rows that a long notice spreads over.
const NOTICE_ROWS: usize = 4;

/// The room between the bars.
pub fn body(window: Rect) -> Rect {
    let area = window.inner(Margin::new(u16::from(window.width > 40), 0));
    Rect { y: area.y + 1, height: area.height - 3, ..area }
}

pub fn draw(canvas: &mut Canvas, body: Rect, app: &App) {
    let row = |y| Rect { y, height: 1, ..body };
    title(canvas, row(body.y - 1), app);
    match &app.notice {
        Some(words) => notice(canvas, row(body.bottom()), words),
        None => status(canvas, row(body.bottom()), app),
    }
    key_bar::draw(canvas, row(body.bottom() + 1), app);
}

fn title(canvas: &mut Canvas, area: Rect, app: &App) {
    const NAME: &str = "sanmoku  ";
    let text = canvas.text;
    let (subtitle, tally) = match &app.cards {
        Some(table) => {
            let mut heading = text.table_heading(&table.record);
            if width(&heading) > area.width {
                heading = text.counted(CrownMsg::Round, table.record.round());
            }
            (text.say(CrownMsg::Title), heading)
        }
        None => {
            let rules = app.play.rules();
            let subtitle = if rules == Rules::CLASSIC {
                canvas.glyphs.subtitle.to_owned()
            } else {
                text.board_name(rules)
            };
            (subtitle, text.tally(&app.tally, app.play.record.seats))
        }
    };
    let room = area.width.saturating_sub(width(&tally));
    let mut title = Line::from(NAME.bold());
    if room > width(NAME) + width(&subtitle) {
        title.push_span(Span::styled(subtitle, canvas.theme.faint));
    }
    if room >= width(NAME) {
        canvas.put(area, title);
    }
    canvas.put(area, Line::from(tally).right_aligned());
}

/// A long notice grows upwards, since the next key clears it anyway.
fn notice(canvas: &mut Canvas, row: Rect, notice: &Notice) {
    let style = if notice.is_error() { canvas.theme.bad } else { canvas.theme.accent };
    let mut lines = wrapped(&canvas.text.notice(notice), row.width);
    lines.truncate(NOTICE_ROWS);
    let height = lines.len() as u16;
    let area = Rect { y: row.bottom() - height, height, ..row };
    canvas.erase(area);
    canvas.lines(area, lines.into_iter().map(|line| line.style(style.bold())));
}

fn status(canvas: &mut Canvas, row: Rect, app: &App) {
    if let Some(label) = app.play.prompt.as_ref().filter(|_| app.context() == Context::Prompt) {
        canvas.erase(row);
        let question = canvas
            .text
            .fill(Msg::Prompt, [("range", app.settings.naming(app.play.rules()).range().into())]);
        return canvas.put(
            row,
            Line::from_iter([question.into(), format!(" {label}").bold(), " ".reversed()]),
        );
    }
    // In a small window, the coach may have needed this row.
    if app.screen().is_some() || !canvas.is_blank(row) {
        return;
    }
    let text = canvas.text;
    let words = match (&app.cards, app.play.turn()) {
        (Some(table), _) if !table.is_over() => text.table_status(table),
        (None, Some(who)) => text.turn(who),
        _ => text.say(Msg::PlayAgain),
    };
    canvas.put(row, Line::from(canvas.shortened(&words, row.width)));
}

pub fn too_small(canvas: &mut Canvas, window: Rect, minimum: Size) {
    let blanks = [("columns", minimum.width.into()), ("rows", minimum.height.into())];
    let lines = wrapped(&canvas.text.fill(Msg::TooSmall, blanks), window.width);
    let area = centred(window, Size::new(window.width, lines.len() as u16));
    canvas.lines(area, lines.into_iter().map(Line::centered));
}
