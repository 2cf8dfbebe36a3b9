//! The words under the hand.

use ratatui::style::{Style, Styled, Stylize};
use ratatui::text::Line;

use super::ink;
use super::table::CARD_NOTE_ROWS;
use crate::app::crown::{Act, CardTable, Zone};
use crate::crown::{Answer, Card, View};
use crate::text::CrownMsg;
use crate::ui::canvas::{Canvas, wrapped};

/// What there is to read: the guide, a tip, or the card under the cursor.
pub struct Note {
    title: String,
    words: String,
    /// What is added if there is room.
    aside: String,
    title_style: Style,
    /// Whether it is the guide or a tip.
    pub is_speech: bool,
}

impl Note {
    pub fn of(canvas: &Canvas, table: &CardTable) -> Self {
        let view = table.view();
        if let Some(topic) = table.guidance() {
            return Self::speech(canvas, CrownMsg::Guide, canvas.text.lesson(topic));
        }
        let Some(entry) = table.selected() else { return Self::about_the_turn(canvas, table) };
        if let Some(advice) = table.advice
            && entry.starts_with(view, advice.answer)
        {
            return Self::speech(canvas, CrownMsg::Tip, canvas.text.advice(&table.record, advice));
        }
        if let (Some(zone), Some(question)) = (table.asked_of(), view.question()) {
            let mut sentences = vec![canvas.text.question(&table.record, question)];
            if zone == Zone::Market {
                sentences.extend(entry.card().map(|card| canvas.text.card_text(card)));
            }
            return Self::speech(canvas, CrownMsg::YourChoice, canvas.text.paragraph(&sentences));
        }
        if let Act::Answer(answer @ Answer::Back(princess)) = entry.act
            && view.check(answer).is_ok()
        {
            Self::about_backing(canvas, view, princess)
        } else if let Some(card) = entry.card() {
            Self::about_card(canvas, card)
        } else if entry.act == Act::Princesses {
            Self::reminder(canvas, CrownMsg::Princesses, CrownMsg::AboutPrincesses)
        } else {
            Self::about_the_turn(canvas, table)
        }
    }

    pub fn speech(canvas: &Canvas, title: CrownMsg, words: String) -> Self {
        let title_style = canvas.theme.fill(canvas.theme.hint);
        Self {
            title: canvas.text.say(title),
            words,
            aside: String::new(),
            title_style,
            is_speech: true,
        }
    }

    fn reminder(canvas: &Canvas, title: CrownMsg, words: CrownMsg) -> Self {
        Self {
            title: canvas.text.say(title),
            words: canvas.text.say(words),
            aside: String::new(),
            title_style: canvas.theme.accent,
            is_speech: false,
        }
    }

    /// The card that is asking a question, or else what one does in a turn.
    fn about_the_turn(canvas: &Canvas, table: &CardTable) -> Self {
        match table.view().chain().played().last() {
            Some(&card) if table.zone == Zone::Choice => Self::about_card(canvas, card),
            _ => Self::reminder(canvas, CrownMsg::YourTurn, CrownMsg::AboutTurn),
        }
    }

    fn about_card(canvas: &Canvas, card: Card) -> Self {
        let text = canvas.text;
        Self {
            title: text.card(card).to_owned(),
            words: text.card_text(card),
            aside: format!(" ({})", text.card_facts(card)),
            title_style: ink::of_card(canvas.theme, card),
            is_speech: false,
        }
    }

    /// A princess's ability, and the territories that backing her would move to the domain.
    fn about_backing(canvas: &Canvas, view: View, princess: Card) -> Self {
        let text = canvas.text;
        let moved = text.cards(&view.founding_territories(princess));
        let founding = text.fill(CrownMsg::Founding, [("cards", moved.into())]);
        Self {
            title: text.full_card_name(princess).to_owned(),
            words: text.paragraph(&[text.card_text(princess), founding]),
            aside: String::new(),
            title_style: ink::of_card(canvas.theme, princess),
            is_speech: false,
        }
    }

    /// The note wrapped to a width. Its title runs on into its words.
    pub fn lines(&self, columns: u16) -> Vec<Line<'static>> {
        let words = format!("{} {}", self.title, self.words);
        let mut lines = wrapped(&format!("{words}{}", self.aside), columns);
        if lines.len() > CARD_NOTE_ROWS.into() {
            lines = wrapped(&words, columns);
        }
        let first = lines[0].to_string();
        if let Some(rest) = first.strip_prefix(&self.title) {
            let title = self.title.clone().set_style(self.title_style).bold();
            lines[0] = Line::from_iter([title, rest.to_owned().into()]);
        }
        lines
    }
}
