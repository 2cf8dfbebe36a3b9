//! The settings, beside a board that shows each change at once.

use ratatui::layout::Rect;

use super::options;
use super::parts::{PanelAndBoard, draw_explanation};
use crate::app::overlay::menu::{MenuCommand, SettingsCommand, SettingsPage};
use crate::app::{Command, Session};
use crate::boards::{Game, Player, Rules, Skill};
use crate::record::{Record, Sides};
use crate::ui::canvas::Canvas;
use crate::ui::layout::take_rows;
use crate::ui::list::List;
use crate::ui::previews;

const NARROWEST_PANEL: u16 = 36;
const NARROWEST_BOARD: u16 = 34;
/// A list of this height or more has a blank row after each setting, and still room to explain one.
const HEIGHT_FOR_SPACING: u16 = 20;
/// From this height on, a blank row parts the settings from the explanation.
const HEIGHT_FOR_GAP: u16 = 12;
const SAMPLE_MOVES: &str = "0 4 8 1";

pub fn draw(canvas: &mut Canvas, mut area: Rect, page: SettingsPage, session: &Session) {
    if let Some(places) = PanelAndBoard::divide(area, NARROWEST_PANEL, NARROWEST_BOARD) {
        draw_sample(canvas, places.board, session);
        area = canvas.panel(places.panel);
    }
    let rows = SettingsPage::ROWS.map(|setting| canvas.text.setting(&session.settings, setting));
    let label_width = options::label_width(&rows);
    let row_height = if area.height >= HEIGHT_FOR_SPACING { 2 } else { 1 };
    let gap = if area.height >= HEIGHT_FOR_GAP { 1 } else { 0 };
    let list_area = take_rows(&mut area, row_height * rows.len() as u16);
    take_rows(&mut area, gap);
    let list = List { row_height, ..List::new("settings", rows.len(), page.row) };
    list.draw(canvas, list_area, |canvas, place, row| {
        let adjust = |step| on_page(SettingsCommand::Adjust { row, step });
        options::draw(canvas, place, &rows[row], label_width, adjust, row == page.row);
    });
    draw_explanation(canvas, area, &rows[page.row].about);
}

fn draw_sample(canvas: &mut Canvas, room: Rect, session: &Session) {
    let sides = Sides::against_machine(Skill::MASTER, Player::X);
    let game = Game::replay(Rules::CLASSIC, SAMPLE_MOVES).expect("these moves are legal");
    previews::as_in_play(canvas, room, &Record::unsaved(game, sides), session);
}

fn on_page(command: SettingsCommand) -> Command {
    Command::Menu(MenuCommand::Settings(command))
}
