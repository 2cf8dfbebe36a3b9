//! What can be picked, as it is named and keyed in every list, and the plain list itself.

use ratatui::layout::Rect;
use ratatui::style::{Style, Styled};
use ratatui::text::{Line, Span};

use super::{face, ink};
use crate::app::Command;
use crate::app::crown::TableCommand;
use crate::app::crown::{Act, Batch, CardTable, Entry, Zone};
use crate::crown::{Answer, Card, Question};
use crate::text::{CrownMsg, width};
use crate::ui::blocks::Tile;
use crate::ui::canvas::Canvas;
use crate::ui::list::List;

/// An entry, with all that a row or a card shows of it.
pub struct Offer {
    pub command: Command,
    pub key: char,
    pub name: String,
    /// The card whose facts go with it.
    pub card: Option<Card>,
    pub ink: Style,
    pub price: Option<u32>,
    /// How many there are in the hand or the pile.
    pub count: usize,
    /// What picking a card in hand does.
    pub verb: String,
    pub is_legal: bool,
    pub is_lit: bool,
    pub is_selected: bool,
}

pub fn offers(canvas: &Canvas, table: &CardTable, zone: Zone) -> Vec<Offer> {
    let offer = |(row, entry)| Offer::of(canvas, table, zone, row, entry);
    table.entries(zone).into_iter().enumerate().map(offer).collect()
}

impl Offer {
    fn of(canvas: &Canvas, table: &CardTable, zone: Zone, row: usize, entry: Entry) -> Self {
        let (text, view, record) = (canvas.text, table.view(), &table.record);
        let of_card = entry.card().map(|card| text.card(card).to_owned());
        let is_in_hand = zone == Zone::Hand && row < table.kinds_in_hand();
        let name = match entry.act {
            Act::Princesses => text.say(CrownMsg::BackAPrincess),
            Act::Several(batch) => text.batch(view, batch),
            Act::Answer(Answer::Bribe(seat, _, card)) => {
                text.by_someone(&text.seat(record, seat), text.card(card))
            }
            Act::Answer(answer) => of_card
                .filter(|_| is_in_hand || zone != Zone::Hand)
                .unwrap_or_else(|| text.answer(record, answer)),
        };
        let price = match entry.act {
            Act::Princesses => Some(Card::Lulunasaika.cost()),
            Act::Answer(paid @ (Answer::Buy(_) | Answer::Bribe(..) | Answer::Back(_))) => {
                Some(view.price(paid))
            }
            _ => None,
        };
        let usual_key = match entry.act {
            Act::Answer(Answer::Done) => Some('f'),
            Act::Several(Batch::Points | Batch::DeadCards) => Some('m'),
            _ => None,
        };
        let is_free = |key: &char| !canvas.own_keys.iter().any(|keys| keys.own.contains(key));
        let own_key = |usual| {
            canvas
                .own_keys
                .iter()
                .find(|keys| keys.usual == usual)
                .map_or(Some(usual), |keys| keys.own.first().copied())
        };
        let verb = entry.answer().filter(|_| is_in_hand && entry.is_legal && !table.is_on_show);
        // While others play nothing is legal, but the cards should still be easy to read.
        let is_waiting = view.question() != Some(Question::Turn) || !table.is_users_move();
        Self {
            command: Command::Table(TableCommand::click(zone, row)),
            key: table
                .key_of(zone, row, entry)
                .filter(is_free)
                .or_else(|| own_key(usual_key?))
                .unwrap_or(' '),
            name,
            card: entry.card().filter(|_| is_in_hand || zone != Zone::Hand),
            ink: entry.card().map_or(canvas.theme.accent, |card| ink::of_card(canvas.theme, card)),
            price,
            count: entry.count,
            verb: verb
                .map(|answer| text.fill(CrownMsg::Verb, [("answer", answer.verb().into())]))
                .unwrap_or_default(),
            is_legal: entry.is_legal && table.is_users_move(),
            is_lit: entry.is_inviting() || is_waiting && entry.count > 0,
            is_selected: (table.zone, table.row) == (zone, row)
                && !table.is_on_show
                && table.curtain.is_none(),
        }
    }

    fn draw_row(&self, canvas: &mut Canvas, place: Rect) {
        let theme = canvas.theme;
        if self.is_selected {
            canvas.paint(
                place,
                if theme.is_flat() {
                    Style::new().reversed()
                } else {
                    theme.tint(theme.accent, 0.18)
                },
            );
        }
        let stripe = if canvas.glyphs.has_blocks { Tile::plain('▌') } else { Tile::plain('|') };
        let key = self.key.to_string().set_style(if self.is_legal {
            theme.accent.bold()
        } else {
            theme.faint
        });
        let mut tail = Vec::new();
        match self.price {
            Some(price) => {
                let style =
                    if self.is_legal { theme.fill(theme.accent).bold() } else { theme.faint };
                tail.extend([
                    format!("{price:>2} ").set_style(style),
                    format!("{:>3}", self.count).set_style(theme.faint),
                ]);
            }
            None if self.count > 1 => tail.push(format!("x{} {}", self.count, self.verb).into()),
            None => tail.push(self.verb.clone().into()),
        }
        let room =
            place.width.saturating_sub(4 + tail.iter().map(Span::width).sum::<usize>() as u16);
        let facts = self
            .card
            .map(|card| facts(canvas, card, room.saturating_sub(width(&self.name) + 1)))
            .unwrap_or_default();
        let name = canvas.shortened(
            &self.name,
            room.saturating_sub(
                facts.iter().map(Span::width).sum::<usize>() as u16 + u16::from(!facts.is_empty()),
            ),
        );
        let name = name.set_style(if self.is_lit { Style::new().bold() } else { theme.faint });
        let mut lines = [
            Line::from_iter([stripe.span(self.ink), key, " ".into(), name]),
            Line::from_iter(facts.into_iter().chain([" ".into()]).chain(tail)).right_aligned(),
        ];
        // Reversed colours would make patches.
        if self.is_selected && theme.is_flat() {
            lines
                .iter_mut()
                .flat_map(|line| &mut line.spans)
                .for_each(|span| span.style = Style::new());
        }
        lines.into_iter().for_each(|line| canvas.put(place, line));
        canvas.clickable(place, self.command);
    }
}

/// A card's coins, points and links, after its effect if `room` allows.
fn facts(canvas: &Canvas, card: Card, room: u16) -> Vec<Span<'static>> {
    let mut spans = face::figures(canvas, card);
    spans.push(face::links(canvas, card));
    let effect = format!("{} ", canvas.text.card_brief(card));
    if width(&effect) + spans.iter().map(Span::width).sum::<usize>() as u16 <= room {
        spans.insert(0, effect.set_style(canvas.theme.faint));
    }
    spans
}

pub fn draw(canvas: &mut Canvas, area: Rect, zone: Zone, offers: &[Offer]) {
    let selected = offers.iter().position(|offer| offer.is_selected).unwrap_or(0);
    let shown =
        List::new(zone.into(), offers.len(), selected)
            .draw(canvas, area, |canvas, place, row| offers[row].draw_row(canvas, place));
    if shown.len() < offers.len() {
        let sign = match offers.len() - shown.end {
            0 => format!(" {}{} ", canvas.glyphs.up, shown.start),
            below => format!(" {}{below} ", canvas.glyphs.down),
        };
        canvas.put(
            Rect { y: area.y.saturating_sub(1), height: 1, ..area },
            sign.set_style(canvas.theme.accent).into_right_aligned_line(),
        );
    }
}
