//! The menu. Where there is room it stands beside the board, which shows each change at once.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Styled;
use ratatui::text::Line;

use super::board::BoardView;
use super::canvas::{Canvas, wrapped};
use super::layout::{Stage, centred};
use super::list::List;
use super::view::{Scene, View};
use crate::app::overlay::{Menu, MenuKind};
use crate::app::{Command, Session};
use crate::text::Msg;

const WIDTH: u16 = 30;
const ABOUT_HEIGHT: u16 = 3;
const VALUE_WIDTH: u16 = 12;

impl View for Menu {
    fn draw(&self, canvas: &mut Canvas, body: Rect, scene: Scene) {
        draw(canvas, body, scene, *self);
    }

    fn main_keys(&self, canvas: &Canvas, _: &Session, _: u16) -> Vec<[String; 2]> {
        let say = |msg| canvas.text.say(msg);
        vec![[Msg::KeyArrows, Msg::BarChoose].map(say), ["Enter".to_owned(), say(Msg::BarPick)]]
    }

    fn offers(&self, _: Command) -> bool {
        true
    }
}

fn draw(canvas: &mut Canvas, body: Rect, Scene { session, active, .. }: Scene, menu: Menu) {
    let height = menu.items().len() as u16 + ABOUT_HEIGHT + 3;
    let beside = active.board().map(|board| (board, Stage::new(body, board.rules(), board.cursor)));
    let area = match beside {
        Some((board, stage)) if stage.is_wide && stage.panel.width >= WIDTH => {
            BoardView::of(session, &board.record()).draw(canvas, stage.lattice);
            Rect { height, ..stage.panel }.clamp(body)
        }
        _ => centred(body, Size::new(WIDTH + 14, height)),
    };
    let inside = canvas.framed(
        area,
        &canvas.text.say(if menu.kind == MenuKind::Welcome { Msg::Welcome } else { Msg::Menu }),
    );
    let about = wrapped(&canvas.text.menu_entry(session, menu.item()).about, inside.width);
    let about_height = if area.height < height { about.len() as u16 } else { ABOUT_HEIGHT };
    let list = Rect { height: inside.height.saturating_sub(about_height + 1), ..inside };
    canvas.lines(Rect { y: list.bottom() + 1, height: about_height, ..inside }, about);

    let length = menu.items().len();
    let shown = List { name: "menu", length, selected: menu.row }.draw(
        canvas,
        list.outer(Margin::new(1, 0)),
        Command::Pick,
        |canvas, place, row| draw_row(canvas, place, session, menu, row),
    );
    canvas.scroll_signs(area, shown.start > 0, shown.end < length);
}

fn draw_row(canvas: &mut Canvas, area: Rect, session: &Session, menu: Menu, row: usize) {
    let is_selected = row == menu.row;
    let entry = canvas.text.menu_entry(session, menu.items()[row]);
    let style = canvas.selection(is_selected);
    canvas.put(area, Line::styled(format!(" {}", entry.label), style));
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
