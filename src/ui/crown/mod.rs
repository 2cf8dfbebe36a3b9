//! The card table. Everything here is drawn from the user's view, so no hidden card can show.

mod chain;
mod chart;
mod curtain;
mod drill;
mod emblems;
mod face;
mod flight;
mod hand;
mod ink;
mod layout;
mod log;
mod market;
mod note;
pub mod pages;
mod players;
mod princesses;
mod replay;
mod result;
mod review;
mod rows;
mod table;
#[cfg(test)]
mod tests;

pub use emblems::CROWN;
pub use ink::of_card as card_ink;
use ratatui::layout::Rect;
use ratatui::text::Line;

use self::note::Note;
use super::canvas::Canvas;
use super::view::{Scene, Title, View};
use super::{help, page};
use crate::app::crown::{CardTable, RowKeys, Zone};
use crate::app::{Screen, Session};
use crate::crown::HAND_SIZE;
use crate::text::{CrownMsg, Msg, width};

/// The columns of the title bar that the game's name and the margins take.
const BESIDE_HEADING: u16 = 11;
const USUAL_HAND_KEYS: usize = 7;
const PRINCESSES: usize = 6;

impl View for CardTable {
    fn draw(&self, canvas: &mut Canvas, body: Rect, _: Scene) {
        if self.is_over() {
            result::draw(canvas, body, self);
        } else {
            table::draw(canvas, body, self, &Note::of(canvas, self));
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
        let RowKeys { market, princesses, .. } = &self.row_keys;
        let market_keys = String::from_iter(market).replace("0123456789", "0-9 ");
        let mut keys = vec![
            (self.row_keys.of_first(USUAL_HAND_KEYS), text.say(CrownMsg::HelpHand)),
            (market_keys, text.fill(CrownMsg::HelpLabel, [("key", princesses.to_string().into())])),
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
        let keys = match (self.zone, self.asked_of()) {
            (Zone::Market, _) => {
                return vec![["0-9".to_owned(), canvas.text.say(CrownMsg::BarBuy)]];
            }
            (_, Some(Zone::Market)) => "0-9".to_owned(),
            (Zone::Princesses, _) => self.row_keys.of_first(PRINCESSES),
            (Zone::Hand | Zone::Choice, _) => self.row_keys.of_first(HAND_SIZE.into()),
        };
        vec![[keys, canvas.text.say(Msg::BarPick)]]
    }
}
