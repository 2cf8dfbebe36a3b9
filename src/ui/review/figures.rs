//! Each side's accuracy, mistakes and missed wins, as a small table.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Styled, Stylize};
use ratatui::text::Line;

use crate::app::overlay::Review;
use crate::text::{CoachMsg, width};
use crate::ui::canvas::Canvas;

/// A row of headings, and one for each side.
pub const HEIGHT: u16 = 3;
const HEADINGS: [CoachMsg; 3] = [CoachMsg::Accuracy, CoachMsg::Mistakes, CoachMsg::MissedWins];
/// A longer name is cut, rather than leave a column out.
const MOST_NAME_WIDTH: u16 = 12;

/// In a narrow table the last columns are left out.
pub fn draw(canvas: &mut Canvas, area: Rect, review: &Review) {
    let text = canvas.text;
    let first = review.record.sides.first_person();
    let players = [first, first.opponent()];
    let names = players.map(|player| text.player(review.who(player)));
    let name_width = width(&names[0]).max(width(&names[1])).min(MOST_NAME_WIDTH);
    let headings = HEADINGS.map(|msg| text.say(msg));
    let mut widths = Vec::from(headings.each_ref().map(|heading| width(heading) + 1));
    while widths.iter().sum::<u16>() + name_width > area.width && widths.len() > 1 {
        widths.pop();
    }
    let figures = widths.into_iter().map(Constraint::Length);
    let columns = Layout::horizontal([Constraint::Fill(1)].into_iter().chain(figures));

    let mut rows = area.rows().map(|row| columns.split(row));
    if let Some(row) = rows.next() {
        put_figures(canvas, &row[1..], headings, canvas.theme.faint);
    }
    for (row, player) in rows.zip(players) {
        let who = review.who(player);
        canvas.put(row[0], text.player(who).set_style(canvas.theme.side(who)).bold());
        put_figures(canvas, &row[1..], text.side_figures(&review.review, player), Style::new());
    }
}

fn put_figures(canvas: &mut Canvas, places: &[Rect], figures: [String; 3], style: Style) {
    for (&place, figure) in places.iter().zip(figures) {
        canvas.put(place, Line::from(figure.set_style(style)).right_aligned());
    }
}
