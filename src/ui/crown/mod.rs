//! The card table. Everything here is drawn from the user's view, so no hidden card can show.

mod chain;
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
use crate::app::crown::{CardTable, HAND_KEYS, MARKET_KEYS, Zone};
use crate::app::{Key, Screen, Session};
use crate::text::{CrownMsg, Msg, width};

impl View for CardTable {
    fn draw(&self, canvas: &mut Canvas, body: Rect, _: Scene) {
        if self.is_over() {
            result::draw(canvas, body, self)
        } else {
            table::draw(canvas, body, self)
        }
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
        let keymap = self.keymap(session);
        let is_free = |&key: &char| {
            keymap.binding(Key::Char(key), canvas.own_keys).is_none()
                && keymap.navigation(Key::Char(key), canvas.own_keys).is_none()
        };
        let free = |keys: &str| {
            String::from_iter(keys.chars().filter(|key| key.is_alphabetic()).filter(is_free))
        };
        let mut rows = vec![
            (free(HAND_KEYS), text.say(CrownMsg::HelpHand)),
            (format!("0-9 {}", free(MARKET_KEYS)), text.say(CrownMsg::HelpLabel)),
            (text.say(Msg::KeyClick), text.say(CrownMsg::HelpClick)),
            (help::moving_keys(canvas), text.say(CrownMsg::HelpMove)),
        ];
        rows.extend(help::bound_keys(canvas, &keymap, CrownMsg::HelpCommand));
        let rules = page::styled(canvas, text.crown_help(self.view()), columns);
        Some([help::key_table(canvas, &rows, columns), vec![Line::default()], rules].concat())
    }

    fn status(&self, canvas: &Canvas, _: &Session) -> Option<Line<'static>> {
        let text = canvas.text;
        let words = match self.record.history {
            _ if !self.is_over() => text.table_status(self),
            Some(_) => text.say(CrownMsg::AfterGame),
            None => text.say(Msg::PlayAgain),
        };
        Some(words.into())
    }

    fn main_keys(&self, canvas: &Canvas, _: &Session) -> Vec<[String; 2]> {
        let (keys, label) = match self.zone {
            Zone::Market => ("0-9", canvas.text.say(CrownMsg::BarBuy)),
            Zone::Princesses => ("a-e i", canvas.text.say(Msg::BarPick)),
            _ => ("a-e", canvas.text.say(Msg::BarPick)),
        };
        Vec::from_iter(self.is_users_move().then_some([keys.to_owned(), label]))
    }
}
