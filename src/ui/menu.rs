//! The menu. Where there is room it stands beside the board, which shows each change at once.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Styled;
use ratatui::text::Line;

use super::board::BoardView;
use super::canvas::{Canvas, wrapped};
use super::layout::{Stage, centred};
use crate::app::{App, Command, Menu, MenuKind};
use crate::text::Msg;

const WIDTH: u16 = 30;
const ABOUT_HEIGHT: u16 = 3;
const VALUE_WIDTH: u16 = 12;

pub fn draw(canvas: &mut Canvas, body: Rect, app: &App, menu: Menu) {
    let stage = Stage::new(body, app.play.rules(), app.play.cursor);
    let height = menu.items().len() as u16 + ABOUT_HEIGHT + 3;
    let area = if app.cards.is_none() && stage.is_wide && stage.panel.width >= WIDTH {
        BoardView::of(app, &app.play.record).draw(canvas, stage.lattice);
        Rect { height, ..stage.panel }.clamp(body)
    } else {
        centred(body, Size::new(WIDTH + 14, height))
    };
    let inside = canvas.framed(
        area,
        &canvas.text.say(if menu.kind == MenuKind::Welcome { Msg::Welcome } else { Msg::Menu }),
    );
    let about = wrapped(&canvas.text.menu_entry(app, menu.item()).about, inside.width);
    let about_height = if area.height < height { about.len() as u16 } else { ABOUT_HEIGHT };
    let list = Rect { height: inside.height.saturating_sub(about_height + 1), ..inside };
    canvas.lines(Rect { y: list.bottom() + 1, height: about_height, ..inside }, about);

    let first = (menu.row + 1).saturating_sub(list.height.into());
    for (row, place) in (first..menu.items().len()).zip(list.outer(Margin::new(1, 0)).rows()) {
        draw_row(canvas, place, app, menu, row);
    }
    canvas.scroll_signs(area, first > 0, first + usize::from(list.height) < menu.items().len());
}

fn draw_row(canvas: &mut Canvas, area: Rect, app: &App, menu: Menu, row: usize) {
    let is_selected = row == menu.row;
    let entry = canvas.text.menu_entry(app, menu.items()[row]);
    let style = canvas.selection(is_selected);
    canvas.put(area, Line::styled(format!(" {}", entry.label), style));
    canvas.clickable(area, Command::Pick(row));
    let Some(value) = entry.value else { return };

    let room = if area.width > WIDTH + 6 { VALUE_WIDTH + 7 } else { VALUE_WIDTH };
    let value = canvas.shortened(&value, room);
    let span = room + 3;
    let field = Rect { x: area.right().saturating_sub(span + 1), width: span, ..area };
    let arrows = if is_selected { style } else { canvas.theme.faint };
    canvas.put(field, Line::from(value).centered());
    canvas.put(field, canvas.glyphs.left.set_style(arrows));
    canvas.put(field, Line::from(canvas.glyphs.pointer.set_style(arrows)).right_aligned());
    canvas.clickable(
        Rect { x: field.x.saturating_sub(1), width: 3, ..area },
        Command::PickPrevious(row),
    );
}
