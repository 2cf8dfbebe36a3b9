//! The words under the hand.

use ratatui::style::{Style, Styled, Stylize};
use ratatui::text::Line;

use super::ink;
use crate::app::crown::{Act, CardTable, Zone};
use crate::crown::{Answer, Card};
use crate::text::CrownMsg;
use crate::ui::canvas::{Canvas, wrapped};

/// What there is to read: the guide, a tip, or the card under the cursor.
pub struct Note {
    title: String,
    words: String,
    style: Style,
    /// Whether it is the guide or a tip.
    pub is_speech: bool,
}

impl Note {
    pub fn of(canvas: &Canvas, table: &CardTable) -> Self {
        let (text, view, selected) = (canvas.text, table.view(), table.selected());
        let speech = |title, words| Self {
            title: text.say(title),
            words,
            style: canvas.theme.fill(canvas.theme.hint),
            is_speech: true,
        };
        let reminder = |title, words| Self {
            style: canvas.theme.accent,
            is_speech: false,
            ..speech(title, text.say(words))
        };
        let is_selected =
            |answer: &Answer| selected.is_some_and(|entry| entry.starts_with(view, *answer));
        if let Some(topic) = table.guidance() {
            return speech(CrownMsg::Guide, text.lesson(topic));
        }
        if let Some(advice) = table.advice.filter(|advice| is_selected(&advice.answer)) {
            return speech(CrownMsg::Tip, text.advice(&table.record, advice));
        }
        match selected.map(|entry| (entry.act, entry.card())) {
            Some((Act::Answer(Answer::Back(princess)), _))
                if view.check(Answer::Back(princess)).is_ok() =>
            {
                let moved = text.cards(&view.founding_territories(princess));
                let words = format!(
                    "{} {}",
                    text.card_text(princess),
                    text.fill(CrownMsg::Founding, [("cards", moved.into())])
                );
                Self {
                    title: text.full_card_name(princess).to_owned(),
                    words,
                    ..Self::card(canvas, princess)
                }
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
        let words = format!("{} ({})", text.card_text(card), text.card_facts(card));
        Self {
            title: text.card(card).to_owned(),
            words,
            style: ink::of_card(canvas.theme, card),
            is_speech: false,
        }
    }

    /// The title runs on into the words.
    pub fn lines(&self, columns: u16) -> Vec<Line<'static>> {
        let mut lines = wrapped(&format!("{} {}", self.title, self.words), columns);
        let first = lines[0].to_string();
        if let Some(rest) = first.strip_prefix(&self.title) {
            lines[0] = Line::from_iter([
                self.title.clone().set_style(self.style).bold(),
                rest.to_owned().into(),
            ]);
        }
        lines
    }
}
