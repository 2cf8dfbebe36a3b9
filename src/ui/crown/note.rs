//! The words under the chain.

use ratatui::style::Style;
use ratatui::text::Line;

use super::ink::ink;
use crate::app::crown::{Act, CardTable, Zone};
use crate::crown::{Answer, Card};
use crate::text::CrownMsg;
use crate::ui::canvas::{Canvas, wrapped};

/// What there is to read: the guide, a tip, or the card under the cursor.
pub struct Note {
    pub title: String,
    pub aside: String,
    pub paragraphs: Vec<String>,
    pub style: Style,
    /// Whether it is the guide or a tip.
    pub is_speech: bool,
}

impl Note {
    pub fn of(canvas: &Canvas, table: &CardTable) -> Self {
        let (text, view, selected) = (canvas.text, table.view(), table.selected());
        let speech = |title, words| Self {
            title: text.say(title),
            aside: String::new(),
            paragraphs: vec![words],
            style: canvas.theme.fill(canvas.theme.hint),
            is_speech: true,
        };
        let reminder = |title, words| Self {
            style: Style::new(),
            is_speech: false,
            ..speech(title, text.say(words))
        };
        let is_selected =
            |answer: &Answer| selected.is_some_and(|entry| entry.act == Act::Answer(*answer));
        if let Some(topic) = table.guidance() {
            return speech(CrownMsg::Guide, text.lesson(topic));
        }
        if let Some(advice) = table.advice.filter(|advice| is_selected(&advice.answer)) {
            return speech(CrownMsg::Tip, text.advice(&table.record, advice));
        }
        match selected.map(|entry| (entry.act, entry.card())) {
            Some((Act::Answer(Answer::Back(princess)), _)) if table.is_users_move() => {
                let mut note = Self::card(canvas, princess);
                let moved = text.cards(&view.founding_territories(princess));
                note.paragraphs.push(text.fill(CrownMsg::Founding, [("cards", moved.into())]));
                note
            }
            Some((_, Some(card))) => Self::card(canvas, card),
            Some((Act::Princesses, _)) => reminder(CrownMsg::Princesses, CrownMsg::AboutPrincesses),
            _ => match view.chain().played().last().filter(|_| table.zone == Zone::Choice) {
                Some(&card) => Self::card(canvas, card),
                None => reminder(CrownMsg::YourTurn, CrownMsg::AboutTurn),
            },
        }
    }

    fn card(canvas: &Canvas, card: Card) -> Self {
        let text = canvas.text;
        let paragraphs = vec![text.card_numbers(card) + " " + &text.card_text(card)];
        Self {
            title: text.card(card).to_owned(),
            aside: text.card_types(card),
            paragraphs,
            style: ink(canvas, card),
            is_speech: false,
        }
    }

    pub fn lines(&self, columns: u16) -> Vec<Line<'static>> {
        self.paragraphs.iter().flat_map(|words| wrapped(words, columns)).collect()
    }
}
