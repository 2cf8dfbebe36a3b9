//! The last weeks of daily puzzles.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::{Style, Styled, Stylize};
use ratatui::text::{Line, Span};

use super::{Facts, click_on};
use crate::app::overlay::menu::Focus;
use crate::learn::{Day, Solution};
use crate::text::LearnMsg;
use crate::ui::canvas::Canvas;
use crate::ui::daily;
use crate::ui::layout::{centred, take_last_rows, take_rows};

const WEEK: u16 = 7;
/// A day of this width or more is a tile, with its sign under its number.
const TILE_WIDTH: u16 = 6;
const TILE_HEIGHT: u16 = 4;
/// With room for this many weeks at two rows each, they have a blank row between them.
const SPACED_WEEKS: u16 = 4;
const SOLVED_TINT: f32 = 0.22;
const UNSOLVED_TINT: f32 = 0.08;

pub fn draw(canvas: &mut Canvas, area: Rect, facts: Facts) {
    let text = canvas.text;
    let today = facts.progress.today();
    let inside = canvas.titled_panel(area, &text.say(LearnMsg::Daily));
    let streak = facts.progress.streak(today);
    if streak > 0 {
        let words = text.counted(LearnMsg::InARow, streak).set_style(canvas.theme.accent);
        canvas.put(Rect { y: area.y, height: 1, ..inside }, words.bold().into_right_aligned_line());
    }

    // The days need the panel's margins too.
    let mut room = inside.outer(Margin::new(1, 0));
    let shown_day = if let Focus::Day(day) = facts.focus { day } else { today };
    let game = text.board_title(shown_day.puzzle().rules());
    let caption = text.list(&[text.short_date(shown_day), game]).set_style(canvas.theme.faint);
    canvas.put(take_last_rows(&mut room, 1), caption.into_centered_line());
    take_rows(&mut room, u16::from(facts.is_tall));

    let cell = cell_size(room);
    let mut grid = centred(room, Size::new(WEEK * cell.width, room.height));
    let names = text.headings(LearnMsg::Weekdays);
    for (place, name) in days_of(take_rows(&mut grid, 1), cell).zip(names) {
        canvas.put(place, Line::styled(name, canvas.theme.faint).centered());
    }
    let weeks = grid.height / cell.height;
    let mut day = first_day(shown_day, today, weeks);
    for _ in 0..weeks {
        for place in days_of(take_rows(&mut grid, cell.height), cell) {
            if day <= today {
                draw_day(canvas, place, day, facts);
            }
            day = day.plus(1);
        }
    }
}

/// The room that a day takes, with the gaps after it.
fn cell_size(room: Rect) -> Size {
    let width = room.width / WEEK;
    let rows = room.height.saturating_sub(1);
    let height = if width >= TILE_WIDTH && rows >= SPACED_WEEKS * TILE_HEIGHT {
        TILE_HEIGHT
    } else if rows >= SPACED_WEEKS * 2 {
        2
    } else {
        1
    };
    Size::new(width, height)
}

/// The places of a week's days, each without the gap after it.
fn days_of(row: Rect, cell: Size) -> impl Iterator<Item = Rect> {
    let width = cell.width.saturating_sub(1);
    (0..WEEK).map(move |index| Rect { x: row.x + index * cell.width, width, ..row })
}

/// The Monday to begin with. The calendar goes back by whole pages, to the one that has `shown`.
fn first_day(shown: Day, today: Day, weeks: u16) -> Day {
    let page = i64::from(WEEK * weeks.max(1));
    let mut first = today.plus(i64::from(WEEK) - today.weekday() - page);
    while first > shown {
        first = first.plus(-page);
    }
    first
}

fn draw_day(canvas: &mut Canvas, place: Rect, day: Day, facts: Facts) {
    let theme = canvas.theme;
    let mark = facts.progress.mark_of(day);
    let is_due = day == facts.progress.today() && mark == Solution::Unsolved;
    let mut number = Span::styled(format!("{:2}", day.date().day()), theme.faint);
    let mut sign = match mark {
        Solution::Unsolved if is_due => "?".set_style(theme.accent).bold(),
        Solution::Unsolved => " ".into(),
        Solution::Clean | Solution::Helped => daily::sign(canvas, mark),
    };
    let mut surface = match mark {
        Solution::Unsolved if is_due => theme.selection(),
        Solution::Unsolved => theme.tint(theme.faint, UNSOLVED_TINT),
        Solution::Clean | Solution::Helped => theme.tint(sign.style, SOLVED_TINT),
    };
    if facts.focus == Focus::Day(day) {
        surface = theme.fill(theme.accent);
        number.style = surface.bold();
        sign.style = surface.bold();
    } else if theme.is_flat() {
        surface = Style::new();
    }
    canvas.clickable(place, click_on(Focus::Day(day)));
    if place.height < TILE_HEIGHT {
        let row = Rect { height: 1, ..place };
        canvas.paint(row, surface);
        return canvas.put(row, Line::from_iter([number, sign]).centered());
    }
    let face = place.inner(Margin::new(0, 1));
    canvas.slab(place, surface);
    let under_number = Line::from_iter([" ".into(), sign]);
    canvas.lines(face, [Line::from(number).centered(), under_number.centered()]);
}
