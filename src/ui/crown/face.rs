//! One card: a band in its type's colour, over a tinted face.

use ratatui::layout::{Margin, Rect};
use ratatui::style::{Style, Styled, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders};

use super::ink;
use crate::crown::{Card, Type};
use crate::text::{CrownMsg, width};
use crate::ui::blocks::Tile;
use crate::ui::canvas::Canvas;
use crate::ui::layout::take_rows;

pub struct Face {
    pub ink: Style,
    /// At the left of the band, and at its right.
    pub band: [String; 2],
    /// Whether it can be used, or at least is not ruled out.
    pub is_lit: bool,
    pub is_selected: bool,
}

impl Face {
    /// Returns the room under the band.
    pub fn draw(&self, canvas: &mut Canvas, card: Rect) -> Rect {
        let (theme, mut area) = (canvas.theme, card);
        let band = take_rows(&mut area, 1);
        let fill = match (self.is_lit, theme.is_flat()) {
            (true, _) => theme.fill(self.ink).bold(),
            (false, true) => self.ink.underlined(),
            (false, false) => theme.tint(self.ink, 0.36),
        };
        let pointer = if self.is_selected { canvas.glyphs.pointer } else { " " };
        let [left, right] = &self.band;
        let left = canvas.shortened(
            left,
            band.width.saturating_sub(width(right) + 2 + u16::from(!right.is_empty())),
        );
        canvas.erase(band, fill);
        canvas.put(band, format!("{pointer}{left}"));
        canvas.put(band, Line::from(format!("{right} ")).right_aligned());
        if theme.is_flat() {
            return self.draw_frame(canvas, area);
        }
        let share = if self.is_selected {
            0.2
        } else if self.is_lit {
            0.08
        } else {
            0.02
        };
        canvas.erase(area, theme.tint(self.ink, share));
        if !self.is_lit && !self.is_selected {
            canvas.paint(area, theme.faint);
        }
        if self.is_selected && canvas.glyphs.has_blocks {
            let under = Rect { y: card.bottom(), height: 1, ..card };
            if canvas.is_blank(under) {
                under
                    .positions()
                    .for_each(|place| canvas.tile(place, Tile::bar(7).reversed(), theme.accent));
            }
        }
        area
    }

    /// Without tints a card needs an outline, for which a narrow one has no room at its sides.
    fn draw_frame(&self, canvas: &mut Canvas, area: Rect) -> Rect {
        let sides = if area.width >= 11 { Borders::LEFT | Borders::RIGHT } else { Borders::NONE };
        let lines = if self.is_selected { canvas.glyphs.cursor } else { canvas.glyphs.frame };
        let frame =
            Block::new().borders(sides | Borders::BOTTOM).border_set(lines).border_style(self.ink);
        let inside = frame.inner(area);
        canvas.erase(area, Style::new());
        canvas.put(area, frame);
        inside
    }
}

/// The room for running text on a face, which a frame has set in already.
pub fn text_room(canvas: &Canvas, inside: Rect) -> Rect {
    inside.inner(Margin::new(u16::from(!canvas.theme.is_flat() && inside.width > 12), 0))
}

/// A card's links, as they will look in the chain.
pub fn links(canvas: &Canvas, card: Card) -> Span<'static> {
    let (glyphs, line) = (canvas.glyphs, canvas.glyphs.grid);
    let sign = match card.links() {
        None => String::new(),
        Some(0) => [line.horizontal, glyphs.dead_end].concat(),
        Some(1) => [line.horizontal, glyphs.open_link].concat(),
        Some(_) => [line.horizontal_down, glyphs.open_link, glyphs.open_link].concat(),
    };
    sign.set_style(ink::of_card(canvas.theme, card))
}

/// What a card gives, a few words to a line: coins, points and its effect.
pub fn gifts(canvas: &Canvas, card: Card) -> Vec<Span<'static>> {
    let (text, ink) = (canvas.text, ink::of_card(canvas.theme, card));
    let coins = (card.coins() > 0)
        .then(|| text.counted(CrownMsg::CardCoins, card.coins()).set_style(canvas.theme.accent));
    let scores = card.is(Type::Succession) && card.points() != 0;
    let points = scores.then(|| text.counted(CrownMsg::CardPoints, card.points()).set_style(ink));
    let effect = Some(text.card_brief(card)).filter(|words| !words.is_empty());
    coins.into_iter().chain(points).chain(effect.map(|words| words.set_style(ink))).collect()
}

/// A coin for each that it gives, and a star for each point.
pub fn pips(canvas: &Canvas, card: Card) -> Line<'static> {
    let (sign, count, ink) = match card.points() {
        1..=6 => (canvas.glyphs.star, card.points() as usize, ink::of_card(canvas.theme, card)),
        _ => (canvas.glyphs.pips[0], card.coins() as usize, canvas.theme.accent),
    };
    Line::styled(vec![sign; count].join(" "), ink)
}

/// The same in signs, for a row: `+2` coins and `★3` points.
pub fn figures(canvas: &Canvas, card: Card) -> Vec<Span<'static>> {
    let coins =
        (card.coins() > 0).then(|| format!("+{} ", card.coins()).set_style(canvas.theme.accent));
    let points = (card.points() > 0).then(|| format!("{}{} ", canvas.glyphs.star, card.points()));
    coins
        .into_iter()
        .chain(points.map(|points| points.set_style(ink::of_card(canvas.theme, card))))
        .collect()
}

/// A name on as many lines as it needs. A word that is too long is cut, and not broken.
pub fn name(canvas: &Canvas, card: Card, columns: u16) -> Vec<Line<'static>> {
    let wrap_at = if columns > 12 { columns - 2 } else { columns.max(1) };
    let options = textwrap::Options::new(wrap_at.into()).break_words(false);
    let lines = textwrap::wrap(canvas.text.card(card), options);
    lines
        .iter()
        .take(2)
        .map(|line| Line::from(canvas.shortened(line, columns).bold()).centered())
        .collect()
}
