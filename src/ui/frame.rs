//! What surrounds every screen: the title above, the status bar and the key bar below.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, width, wrapped};
use super::key_bar;
use super::layout::{MINIMUM, centred};
use crate::app::App;
use crate::text::Msg;

/// Draws the bars, and returns the room between them.
pub fn draw(canvas: &mut Canvas, window: Rect, app: &App) -> Rect {
    let area = window.inner(Margin::new(u16::from(window.width > 40), 0));
    let row = |y| Rect { y, height: 1, ..area };
    title(canvas, row(area.y), app);
    status(canvas, row(area.bottom() - 2), app);
    key_bar::draw(canvas, row(area.bottom() - 1), app);
    Rect { y: area.y + 1, height: area.height - 3, ..area }
}

fn title(canvas: &mut Canvas, area: Rect, app: &App) {
    const NAME: &str = "sanmoku  ";
    let tally = canvas.text.tally(&app.tally, app.play.seats);
    let room = area.width.saturating_sub(width(&tally));
    let mut title = Line::from(NAME.bold());
    if room > width(NAME) + width(canvas.glyphs.subtitle) {
        title.push_span(Span::styled(canvas.glyphs.subtitle, canvas.theme.faint));
    }
    if room >= width(NAME) {
        canvas.put(area, title);
    }
    canvas.put(area, Line::from(tally).right_aligned());
}

fn status(canvas: &mut Canvas, area: Rect, app: &App) {
    let line = match (&app.notice, app.play.turn()) {
        (Some(notice), _) => {
            let style = if notice.is_error() { canvas.theme.bad } else { canvas.theme.accent };
            Line::styled(canvas.shortened(&canvas.text.notice(notice), area.width), style.bold())
        }
        (None, _) if app.screen().is_some() => return,
        (None, Some(who)) => Line::from(canvas.text.turn(who)),
        (None, None) => Line::from(canvas.text.say(Msg::PlayAgain)),
    };
    canvas.put(area, line);
}

pub fn too_small(canvas: &mut Canvas, window: Rect) {
    let blanks = [("columns", MINIMUM.width.into()), ("rows", MINIMUM.height.into())];
    let lines = wrapped(&canvas.text.fill(Msg::TooSmall, blanks), window.width);
    let area = centred(window, Size::new(window.width, lines.len() as u16));
    canvas.lines(area, lines.into_iter().map(Line::centered));
}
