//! The card table. Everything here is drawn from the user's view, so no hidden card can show.

mod chain;
mod ink;
mod layout;
mod lists;
mod log;
mod note;
mod players;
mod result;
#[cfg(test)]
mod tests;

use layout::Places;
use note::Note;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;

use super::canvas::{Canvas, wrapped};
use super::layout::take_rows;
use super::view::{Scene, Title, View};
use super::{help, page};
use crate::app::crown::{CardTable, LABELS, Zone};
use crate::app::{Command, Key, Screen, Session};
use crate::crown::{Answer, Type};
use crate::text::{CrownMsg, Msg, width};

impl View for CardTable {
    fn draw(&self, canvas: &mut Canvas, body: Rect, _: Scene) {
        draw(canvas, body, self);
    }

    fn title(&self, canvas: &Canvas, _: &Session, columns: u16) -> Option<Title> {
        let text = canvas.text;
        let heading =
            Some(text.table_heading(&self.record)).filter(|all| width(all) + 11 <= columns);
        let aside = heading.unwrap_or_else(|| text.counted(CrownMsg::Round, self.record.round()));
        Some(Title { name: text.say(CrownMsg::Title), aside })
    }

    /// The keys, then the rules and the cards.
    fn help(&self, canvas: &Canvas, session: &Session, columns: u16) -> Option<Vec<Line<'static>>> {
        let text = canvas.text;
        let mut rows = vec![
            (row_keys(canvas, self, session), text.say(CrownMsg::HelpLabel)),
            (text.say(Msg::KeyClick), text.say(CrownMsg::HelpClick)),
            (help::moving_keys(canvas), text.say(CrownMsg::HelpMove)),
        ];
        rows.extend(help::bound_keys(canvas, self.keymap(session), CrownMsg::HelpCommand));
        let rules = page::styled(canvas, text.crown_help(self.view()), columns);
        Some([help::key_table(canvas, &rows, columns), vec![Line::default()], rules].concat())
    }

    fn status(&self, canvas: &Canvas, _: &Session) -> Option<Line<'static>> {
        let text = canvas.text;
        Some(if self.is_over() { text.say(Msg::PlayAgain) } else { text.table_status(self) }.into())
    }

    fn main_keys(&self, canvas: &Canvas, _: &Session) -> Vec<[String; 2]> {
        let pick = ["0-9".to_owned(), canvas.text.say(Msg::BarPick)];
        Vec::from_iter(self.is_users_move().then_some(pick))
    }

    fn offers(&self, command: Command) -> bool {
        let view = self.view();
        let is_playable = |&card| view.check(Answer::Play(card)).is_ok();
        match command {
            Command::Territories => {
                view.hand().iter().filter(|card| card.is(Type::Territory)).any(is_playable)
            }
            Command::Finish => view.check(Answer::Done).is_ok(),
            Command::Tip => self.is_users_move(),
            Command::Undo => self.can_undo(),
            Command::Skip => !self.is_users_move() && !self.is_over(),
            Command::NewGame => self.is_over(),
            _ => true,
        }
    }
}

fn draw(canvas: &mut Canvas, body: Rect, table: &CardTable) {
    if table.is_over() {
        return result::draw(canvas, body, &table.record);
    }
    let note = Note::of(canvas, table);
    let Some(places) = Places::new(body, table.record.game.seats().count(), |columns| {
        note.lines(columns).len() as u16
    }) else {
        return draw_compact(canvas, body, table, &note);
    };
    players::draw(canvas, places.players, &table.record);
    lists::draw(
        canvas,
        places.market,
        table,
        if table.zone == Zone::Hand { Zone::Market } else { table.zone },
    );
    chain::draw(canvas, places.chain, table);
    lists::draw(canvas, places.hand, table, Zone::Hand);
    log::draw(canvas, places.log, &table.record);
    let inside = canvas.section(places.note, &note.title, &note.aside, note.style);
    canvas.lines(inside, note.lines(inside.width));
}

/// The keys of the rows, less any that the user has bound to something else.
fn row_keys(canvas: &Canvas, table: &CardTable, session: &Session) -> String {
    let is_free =
        |&key: &char| table.keymap(session).bound(Key::Char(key), canvas.own_keys).is_none();
    format!("0-9 {}", String::from_iter(LABELS.chars().skip(10).filter(is_free)))
}

/// In a small window there is room only for the list in use.
fn draw_compact(canvas: &mut Canvas, body: Rect, table: &CardTable, note: &Note) {
    let (text, view) = (canvas.text, table.view());
    let points = text.points(&table.record);
    let per_row = if width(&points.join("  ")) <= body.width { points.len() } else { 2 };
    let mut top: Vec<Line> = points.chunks(per_row).map(|row| row.join("  ").into()).collect();
    top.push(Line::from(text.purse(view)).bold());
    let announcement = text.announcement(&table.record);
    let announcement = announcement.iter().flat_map(|words| wrapped(words, body.width));
    top.extend(announcement.map(|line| line.style(canvas.theme.fill(canvas.theme.hint))));
    let mut area = body;
    canvas.lines(take_rows(&mut area, top.len() as u16), top);

    // The guide and a tip must be read whole, so they may take the status bar's row too, and all
    // of the list but its heading and the row that they speak of.
    let (list_rows, status_rows) = if note.is_speech { (2, 1) } else { (4, 0) };
    let question_rows = lists::question(canvas, table, table.zone, body.width).len() as u16;
    let room = area.height.saturating_sub(list_rows + question_rows);
    let mut lines = note.lines(body.width);
    let list_height = area.height - room.min(lines.len() as u16);
    lists::draw(canvas, take_rows(&mut area, list_height), table, table.zone);
    area.height += status_rows;
    canvas.cut_short(&mut lines, area);
    let ink = if note.is_speech { Style::new().bold() } else { Style::new() };
    canvas.lines(area, lines.into_iter().map(|line| line.style(ink)));
}
