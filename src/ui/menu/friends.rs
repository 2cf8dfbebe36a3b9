//! The ways to play with somebody, and who is playing.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use super::{options, previews};
use crate::app::overlay::menu::{FriendsCommand, MenuCommand};
use crate::app::overlay::menu::{FriendsPage, FriendsRow};
use crate::app::{Command, Session};
use crate::record::Sides;
use crate::settings::Choice;
use crate::text::OptionWords;
use crate::ui::canvas::{Canvas, prose};
use crate::ui::layout::take_rows;
use crate::ui::list::List;

const WIDTH: u16 = 42;

pub fn draw(canvas: &mut Canvas, mut area: Rect, page: FriendsPage, session: &Session) {
    if area.width >= WIDTH + 30 && area.height >= 13 {
        let [panel, room] = Layout::horizontal([
            Constraint::Length(WIDTH.max(area.width * 2 / 5)),
            Constraint::Fill(1),
        ])
        .spacing(2)
        .areas(area);
        previews::of_board(canvas, room, session.next.rules, Sides::TWO_PEOPLE, session);
        area = canvas.panel(panel);
    }
    let rows: Vec<OptionWords> =
        FriendsRow::ALL.iter().map(|&row| canvas.text.friends_row(row, session)).collect();
    let (actions, chosen) = (FriendsRow::FirstName as usize, page.row as usize);
    let (label_width, gap) =
        (options::label_width(&rows[actions..]), usize::from(area.height >= 13));
    // With room for it, an empty row parts the actions from the people.
    let list =
        List::new("friends", rows.len() + gap, chosen + if chosen < actions { 0 } else { gap });
    let place = take_rows(&mut area, (list.length + gap) as u16);
    list.draw(canvas, place, |canvas, place, slot| match slot {
        _ if slot < actions => {
            let (sign, style) = if slot == chosen {
                (canvas.glyphs.pointer, canvas.theme.selection())
            } else {
                (" ", Style::new())
            };
            canvas.put(place, Line::styled(format!("{sign} {}", rows[slot].label), style));
            canvas.clickable(
                place,
                on_page(FriendsCommand::Take { row: FriendsRow::ALL[slot], step: 1 }),
            );
        }
        _ if slot < actions + gap => {}
        _ => options::draw(
            canvas,
            place,
            &rows[slot - gap],
            label_width,
            |step| on_page(FriendsCommand::Take { row: FriendsRow::ALL[slot - gap], step }),
            slot - gap == chosen,
        ),
    });
    let about = area.inner(Margin::new(1, 0));
    let lines = prose(&[(rows[chosen].about.clone(), canvas.theme.faint)], about.width);
    canvas.paragraph(about, lines);
}

fn on_page(command: FriendsCommand) -> Command {
    Command::Menu(MenuCommand::Friends(command))
}
