//! The card table. Everything here is drawn from the user's view, so no hidden card can show.

mod chain;
mod chart;
mod emblems;
mod face;
mod flight;
mod hand;
mod ink;
mod layout;
mod log;
mod market;
mod note;
mod players;
mod princesses;
mod replay;
mod result;
mod rows;
mod table;
#[cfg(test)]
mod tests;

pub use emblems::CROWN;
pub use ink::of_card as card_ink;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::canvas::Canvas;
use super::view::{Scene, Title, View};
use super::{help, page};
use crate::app::crown::{CardTable, HAND_KEYS, MARKET_KEYS, TableCommand, Zone};
use crate::app::{Key, Keymap, Screen, Session};
use crate::text::{CrownMsg, Msg, width};

/// The columns of the title bar that the game's name and the margins take.
const BESIDE_HEADING: u16 = 11;

impl View for CardTable {
    fn draw(&self, canvas: &mut Canvas, body: Rect, _: Scene) {
        if self.is_over() {
            result::draw(canvas, body, self);
        } else {
            table::draw(canvas, body, self);
        }
    }

    fn title(&self, canvas: &Canvas, _: &Session, columns: u16) -> Option<Title> {
        let text = canvas.text;
        let heading = text.table_heading(&self.record);
        let aside = if width(&heading) + BESIDE_HEADING <= columns {
            heading
        } else {
            text.counted(CrownMsg::Round, self.record.round())
        };
        Some(Title { name: text.say(CrownMsg::Title), aside })
    }

    /// The help has the keys, then the rules and the cards.
    fn help(&self, canvas: &Canvas, session: &Session, columns: u16) -> Option<Vec<Line<'static>>> {
        let text = canvas.text;
        let keymap = self.keymap(session);
        let hand_keys = free_letters(canvas, &keymap, HAND_KEYS);
        let market_keys = format!("0-9 {}", free_letters(canvas, &keymap, MARKET_KEYS));
        let mut keys = vec![
            (hand_keys, text.say(CrownMsg::HelpHand)),
            (market_keys, text.say(CrownMsg::HelpLabel)),
            (text.say(Msg::KeyClick), text.say(CrownMsg::HelpClick)),
            (help::moving_keys(canvas), text.say(CrownMsg::HelpMove)),
        ];
        keys.extend(help::bound_keys(canvas, &keymap, CrownMsg::HelpCommand));
        let mut lines = help::key_table(canvas, &keys, columns);
        lines.push(Line::default());
        lines.extend(page::styled(canvas, text.crown_help(self.view()), columns));
        Some(lines)
    }

    fn status(&self, canvas: &Canvas, _: &Session) -> Option<Line<'static>> {
        let text = canvas.text;
        let words = if !self.is_over() {
            text.table_status(self)
        } else if self.record.history.is_some() {
            text.say(CrownMsg::AfterGame)
        } else {
            text.say(Msg::PlayAgain)
        };
        Some(words.into())
    }

    fn main_keys(&self, canvas: &Canvas, _: &Session) -> Vec<[String; 2]> {
        if !self.is_users_move() {
            return Vec::new();
        }
        let (keys, label) = match self.zone {
            Zone::Market => ("0-9", canvas.text.say(CrownMsg::BarBuy)),
            Zone::Princesses => ("a-e i", canvas.text.say(Msg::BarPick)),
            Zone::Hand | Zone::Choice => ("a-e", canvas.text.say(Msg::BarPick)),
        };
        vec![[keys.to_owned(), label]]
    }
}

/// The letters among the keys of some rows that no shortcut or arrow has taken.
fn free_letters(canvas: &Canvas, keymap: &Keymap<TableCommand>, row_keys: &str) -> String {
    let is_free = |key: Key| {
        keymap.binding(key, canvas.own_keys).is_none()
            && keymap.navigation(key, canvas.own_keys).is_none()
    };
    row_keys.chars().filter(|&key| key.is_alphabetic() && is_free(Key::Char(key))).collect()
}
