//! One card: a band in its type's colour, over a tinted face.

use std::borrow::Cow;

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

const UNLIT_BAND_TINT: f32 = 0.36;
const SELECTED_TINT: f32 = 0.2;
const LIT_TINT: f32 = 0.08;
const UNLIT_TINT: f32 = 0.02;

/// A card with fewer columns than this has no room for an outline at its sides.
const WIDTH_FOR_SIDES: u16 = 13;
/// A face with fewer columns than this has no room for a margin beside its words.
const WIDTH_FOR_MARGINS: u16 = 13;
const MOST_NAME_LINES: usize = 2;
const MOST_STARS: i32 = 6;
/// The top eighth of a cell, which underlines what is in the cell above.
const UNDERLINE: Tile = Tile::plain('▇').reversed();

pub struct Face {
    pub ink: Style,
    /// The words at the left of the band, and those at its right.
    pub band: [String; 2],
    /// Whether it can be used, or at least is not ruled out.
    pub is_lit: bool,
    pub is_selected: bool,
}

impl Face {
    /// Draws the card, and returns the room under its band.
    pub fn draw(&self, canvas: &mut Canvas, card: Rect) -> Rect {
        let mut area = card;
        self.draw_band(canvas, take_rows(&mut area, 1));
        if canvas.theme.is_flat() {
            return self.draw_frame(canvas, area);
        }
        self.draw_surface(canvas, area);
        if self.is_selected && canvas.glyphs.has_blocks {
            underline(canvas, card);
        }
        area
    }

    fn draw_band(&self, canvas: &mut Canvas, band: Rect) {
        let theme = canvas.theme;
        let surface = if self.is_lit {
            theme.fill(self.ink).bold()
        } else if theme.is_flat() {
            self.ink.underlined()
        } else {
            theme.tint(self.ink, UNLIT_BAND_TINT)
        };
        let pointer = if self.is_selected { canvas.glyphs.pointer } else { " " };
        let [left, right] = &self.band;
        let gap = if right.is_empty() { 0 } else { 1 };
        let right = format!("{right} ");
        let room_at_left = band.width.saturating_sub(width(pointer) + gap + width(&right));
        let left = canvas.shortened(left, room_at_left);
        canvas.erase(band, surface);
        canvas.put(band, format!("{pointer}{left}"));
        canvas.put(band, Line::from(right).right_aligned());
    }

    fn draw_surface(&self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        if self.is_selected {
            canvas.erase(area, theme.tint(self.ink, SELECTED_TINT));
        } else if self.is_lit {
            canvas.erase(area, theme.tint(self.ink, LIT_TINT));
        } else {
            canvas.erase(area, theme.tint(self.ink, UNLIT_TINT));
            canvas.paint(area, theme.faint);
        }
    }

    /// Without tints a card needs an outline. This draws it, and returns the room inside.
    fn draw_frame(&self, canvas: &mut Canvas, area: Rect) -> Rect {
        let mut borders = Borders::BOTTOM;
        if area.width >= WIDTH_FOR_SIDES {
            borders |= Borders::LEFT | Borders::RIGHT;
        }
        let lines = if self.is_selected { canvas.glyphs.cursor } else { canvas.glyphs.frame };
        let frame = Block::new().borders(borders).border_set(lines).border_style(self.ink);
        let inside = frame.inner(area);
        canvas.erase(area, Style::new());
        canvas.put(area, frame);
        inside
    }
}

/// Draws a line under a card, unless something else is there.
fn underline(canvas: &mut Canvas, card: Rect) {
    let under = Rect { y: card.bottom(), height: 1, ..card };
    if canvas.is_blank(under) {
        for place in under.positions() {
            canvas.tile(place, UNDERLINE, canvas.theme.accent);
        }
    }
}

/// The room for running text on a face. In a flat theme the frame has set it in already.
pub fn text_room(canvas: &Canvas, inside: Rect) -> Rect {
    let has_margins = !canvas.theme.is_flat() && inside.width >= WIDTH_FOR_MARGINS;
    if has_margins { inside.inner(Margin::new(1, 0)) } else { inside }
}

/// A card's links, as they will look in the chain.
pub fn links(canvas: &Canvas, card: Card) -> Span<'static> {
    let glyphs = canvas.glyphs;
    let line = glyphs.grid;
    let sign = match card.links() {
        None => String::new(),
        Some(0) => [line.horizontal, glyphs.dead_end].concat(),
        Some(1) => [line.horizontal, glyphs.open_link].concat(),
        Some(_) => [line.horizontal_down, glyphs.open_link, glyphs.open_link].concat(),
    };
    sign.set_style(ink::of_card(canvas.theme, card))
}

/// What a card gives, a few words to a line: coins, points and the effect. Only the coins are
/// multiplied by `copies`.
pub fn gifts(canvas: &Canvas, card: Card, copies: u32) -> Vec<Span<'static>> {
    let text = canvas.text;
    let ink = ink::of_card(canvas.theme, card);
    let mut gifts = Vec::new();
    if card.coins() > 0 {
        gifts.push(
            text.counted(CrownMsg::CardCoins, copies * card.coins()).set_style(canvas.theme.accent),
        );
    }
    if card.is(Type::Succession) && card.points() != 0 {
        gifts.push(text.counted(CrownMsg::CardPoints, card.points()).set_style(ink));
    }
    let effect = text.card_brief(card);
    if !effect.is_empty() {
        gifts.push(effect.set_style(ink));
    }
    gifts
}

/// A star for each of a card's points, if they are few, or else a disc for each coin that it gives.
pub fn pips(canvas: &Canvas, card: Card) -> Line<'static> {
    if (1..=MOST_STARS).contains(&card.points()) {
        let stars = vec![canvas.glyphs.star; card.points() as usize];
        return Line::styled(stars.join(" "), ink::of_card(canvas.theme, card));
    }
    let [disc, _] = canvas.glyphs.pips;
    let coins = vec![disc; card.coins() as usize];
    Line::styled(coins.join(" "), canvas.theme.accent)
}

/// A card's coins and points in signs, for a row: `+2` is two coins, and `★3` three points.
pub fn figures(canvas: &Canvas, card: Card) -> Vec<Span<'static>> {
    let mut figures = Vec::new();
    if card.coins() > 0 {
        figures.push(format!("+{} ", card.coins()).set_style(canvas.theme.accent));
    }
    if card.points() > 0 {
        let points = format!("{}{} ", canvas.glyphs.star, card.points());
        figures.push(points.set_style(ink::of_card(canvas.theme, card)));
    }
    figures
}

/// A card's name on one or two lines. A word that is too long is cut, and not broken.
pub fn name(canvas: &Canvas, card: Card, columns: u16) -> Vec<Line<'static>> {
    let lines = name_lines(canvas, card, columns);
    let shortened = lines.iter().take(MOST_NAME_LINES).map(|line| canvas.shortened(line, columns));
    shortened.map(|line| Line::from(line.bold()).centered()).collect()
}

/// The fewest columns in which [`name`] cuts nothing, with the frame that a wide card may have.
pub fn width_for_name(canvas: &Canvas, card: Card) -> u16 {
    let fits = |&columns: &u16| {
        let lines = name_lines(canvas, card, columns);
        lines.len() <= MOST_NAME_LINES && lines.iter().all(|line| width(line) <= columns)
    };
    let columns = (1..).find(fits).unwrap_or_default();
    if canvas.theme.is_flat() && columns >= WIDTH_FOR_SIDES { columns + 2 } else { columns }
}

fn name_lines(canvas: &Canvas, card: Card, columns: u16) -> Vec<Cow<'static, str>> {
    let options = textwrap::Options::new(columns.max(1).into()).break_words(false);
    textwrap::wrap(canvas.text.card(card), options)
}
