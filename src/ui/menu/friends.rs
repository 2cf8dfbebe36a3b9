//! The ways to play with somebody, and who is playing.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::options;
use super::parts::{PanelAndBoard, draw_explanation, with_pointer};
use crate::app::overlay::menu::{FriendsCommand, FriendsPage, FriendsRow, MenuCommand};
use crate::app::{Command, Session};
use crate::record::Sides;
use crate::settings::Choice;
use crate::text::OptionWords;
use crate::ui::canvas::Canvas;
use crate::ui::layout::take_rows;
use crate::ui::list::List;
use crate::ui::previews;

const NARROWEST_PANEL: u16 = 42;
const NARROWEST_BOARD: u16 = 30;
/// A list of this height or more has a blank row after the ways to play, and one at its end.
const HEIGHT_FOR_GAPS: u16 = 13;
/// The number of ways to play. The rows after them are options about the people.
const WAYS: usize = FriendsRow::FirstName as usize;

pub fn draw(canvas: &mut Canvas, mut area: Rect, page: FriendsPage, session: &Session) {
    if let Some(places) = PanelAndBoard::divide(area, NARROWEST_PANEL, NARROWEST_BOARD) {
        previews::of_board(canvas, places.board, session.next.rules, Sides::TWO_PEOPLE, session);
        area = canvas.panel(places.panel);
    }
    let rows: Vec<OptionWords> =
        FriendsRow::ALL.iter().map(|&row| canvas.text.friends_row(row, session)).collect();
    let label_width = options::label_width(&rows[WAYS..]);
    let chosen = page.row as usize;

    // A slot is a line of the list, which holds a row or the gap.
    let gap = if area.height >= HEIGHT_FOR_GAPS { 1 } else { 0 };
    let chosen_slot = if chosen < WAYS { chosen } else { chosen + gap };
    let list = List::new("friends", rows.len() + gap, chosen_slot);
    let list_area = take_rows(&mut area, (list.length + gap) as u16);
    list.draw(canvas, list_area, |canvas, place, slot| {
        if slot < WAYS {
            draw_way(canvas, place, &rows[slot].label, slot == chosen);
            canvas.clickable(place, take(slot, 1));
        } else if slot >= WAYS + gap {
            let row = slot - gap;
            let adjust = |step| take(row, step);
            options::draw(canvas, place, &rows[row], label_width, adjust, row == chosen);
        }
    });
    draw_explanation(canvas, area, &rows[chosen].about);
}

fn draw_way(canvas: &mut Canvas, place: Rect, name: &str, is_selected: bool) {
    let style = if is_selected { canvas.theme.selection() } else { Style::new() };
    canvas.put(place, Line::styled(with_pointer(canvas, name, is_selected), style));
}

/// The command that acts on a row, or steps its value.
fn take(row: usize, step: isize) -> Command {
    Command::Menu(MenuCommand::Friends(FriendsCommand::Take { row: FriendsRow::ALL[row], step }))
}
