//! The settings, beside a board that shows each change at once.

use ratatui::layout::{Constraint, Layout, Margin, Rect};

use super::{options, previews};
use crate::app::Command;
use crate::app::Session;
use crate::app::overlay::menu::SettingsPage;
use crate::app::overlay::menu::{MenuCommand, SettingsCommand};
use crate::boards::{Game, Player, Rules};
use crate::record::{Record, Sides};
use crate::text::OptionWords;
use crate::ui::canvas::{Canvas, prose};
use crate::ui::layout::take_rows;
use crate::ui::list::List;

const WIDTH: u16 = 36;

pub fn draw(canvas: &mut Canvas, mut area: Rect, page: SettingsPage, session: &Session) {
    if area.width >= WIDTH + 34 && area.height >= 13 {
        let width = WIDTH.max(area.width * 2 / 5);
        let [panel, room] = Layout::horizontal([Constraint::Length(width), Constraint::Fill(1)])
            .spacing(2)
            .areas(area);
        let sides = Sides::against_machine(session.settings.level, Player::X);
        let game = Game::replay(Rules::CLASSIC, "0 4 8 1").expect("these moves are legal");
        let record = Record::unsaved(game, sides);
        previews::of_record(canvas, room, &record, session, true);
        area = canvas.panel(panel);
    }
    let rows: Vec<OptionWords> =
        SettingsPage::ROWS.map(|setting| canvas.text.setting(&session.settings, setting)).into();
    let each = if area.height >= 16 { 2 } else { 1 };
    let (list, label_width) =
        (take_rows(&mut area, each * rows.len() as u16), options::label_width(&rows));
    List { row_height: each, ..List::new("settings", rows.len(), page.row) }.draw(
        canvas,
        list,
        |canvas, place, row| {
            options::draw(
                canvas,
                place,
                &rows[row],
                label_width,
                |step| on_page(SettingsCommand::Adjust { row, step }),
                row == page.row,
            );
        },
    );
    let about = area.inner(Margin::new(1, 0));
    let lines = prose(&[(rows[page.row].about.clone(), canvas.theme.faint)], about.width);
    canvas.paragraph(about, lines);
}

fn on_page(command: SettingsCommand) -> Command {
    Command::Menu(MenuCommand::Settings(command))
}
