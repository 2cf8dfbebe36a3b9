//! The chain of the turn in play, under a heading with its coins and links.

mod drawing;
mod tree;

use drawing::Drawing;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Style, Styled, Stylize};
use ratatui::text::Line;
use tree::Detail;

use super::log;
use crate::app::crown::CardTable;
use crate::crown::View;
use crate::text::CrownMsg;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{middle_row, take_rows};

/// Draws the chain, and returns where its newest card lies.
pub fn draw(canvas: &mut Canvas, mut area: Rect, table: &CardTable) -> Position {
    let view = table.view();
    let heading = take_rows(&mut area, 1);
    let title = canvas.text.about(CrownMsg::ChainOf, &table.record, view.active());
    canvas.put(heading, title.bold());
    canvas.put(heading, purse(canvas, view).right_aligned());
    if view.chain().played().is_empty() {
        draw_before_first_card(canvas, area, table);
        return area.as_position();
    }
    best_drawing(canvas, view, area).put(canvas, area)
}

/// At the start of the user's turn the room tells what the others have done, if anything.
/// Otherwise it shows the link that every chain starts from.
fn draw_before_first_card(canvas: &mut Canvas, area: Rect, table: &CardTable) {
    let view = table.view();
    if table.is_users_move() && view.active() == view.seat() {
        let has_drawn = log::draw_recap_if_any(canvas, area, &table.record);
        if has_drawn {
            return;
        }
    }
    let link = canvas.glyphs.open_link.set_style(canvas.theme.accent.bold());
    let words = format!(" {}", canvas.text.say(CrownMsg::OpenLink)).set_style(canvas.theme.faint);
    canvas.put(middle_row(area), Line::from_iter([link, words]));
}

/// The most detailed tree that fits, or else the cards without their branches.
fn best_drawing(canvas: &Canvas, view: View, area: Rect) -> Drawing {
    for detail in Detail::MOST_FIRST {
        let drawing = tree::lay_out(canvas, view, detail, area.width);
        if drawing.rows() <= area.height {
            return drawing;
        }
    }
    Drawing::in_rows(canvas, view.chain().played(), area.width)
}

/// Any debt, the coins and the open links, as badges.
fn purse(canvas: &Canvas, view: View) -> Line<'static> {
    let theme = canvas.theme;
    let mut line = Line::default();
    let mut add_badge = |msg: CrownMsg, count: u32, ink: Style| {
        let style = if count > 0 { theme.fill(ink).bold() } else { theme.faint.patch(theme.panel) };
        line.push_span(" ");
        line.push_span(format!(" {} ", canvas.text.counted(msg, count)).set_style(style));
    };
    let debt = view.debt(view.active());
    if debt > 0 {
        add_badge(CrownMsg::Debt, debt, theme.bad);
    }
    add_badge(CrownMsg::Coins, view.chain().coins(), theme.accent);
    add_badge(CrownMsg::CardLinks, view.chain().links(), theme.good);
    line
}
