//! A board of any size, and what is in its cells.

mod lattice;
mod marks;
mod nested;
mod ruling;

pub use lattice::{CellStyle, Lattice};
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::{Style, Styled, Stylize};
use ratatui::text::Line;
use ratatui::widgets::Block;

use super::canvas::Canvas;
use super::layout::centred;
use crate::app::Session;
use crate::record::{Record, Sides};
use crate::settings::{Marks, Naming};
use crate::text::Msg;
use crate::tictactoe::advisor::{Analysis, Tip};
use crate::tictactoe::engine::{Value, Worth};
use crate::tictactoe::rules::Labels;
use crate::tictactoe::{Player, Position, Spot};

/// A position and all that is shown on it.
pub struct BoardView<'a> {
    pub position: &'a Position,
    pub sides: Sides,
    pub marks: Marks,
    pub naming: Naming,
    /// Whether the index overlay is on.
    pub shows_keys: bool,
    pub last_move: Option<Spot>,
    pub cursor: Option<Spot>,
    /// Whether a person can move now.
    pub is_playable: bool,
    pub board_for_digits: Option<usize>,
    pub tip: Option<&'a Tip>,
    pub values: Option<&'a Analysis>,
}

impl<'a> BoardView<'a> {
    /// A game's last position, with no cursor and no coach.
    pub fn of(session: &Session, record: &'a Record) -> Self {
        Self {
            position: record.game.position(),
            sides: record.sides,
            marks: session.settings.marks,
            naming: session.settings.naming(record.game.rules()),
            shows_keys: session.shows_keys,
            last_move: record.game.moves().last().copied(),
            cursor: None,
            is_playable: false,
            board_for_digits: None,
            tip: None,
            values: None,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, lattice: Lattice) {
        ruling::draw(canvas, lattice);
        if lattice.has_stones() {
            ruling::axes(canvas, lattice, self.cursor);
        }
        if matches!(lattice.style, CellStyle::Nested(_)) {
            nested::draw_under(canvas, lattice);
        }
        let legal = self.position.legal_moves();
        for (spot, area) in
            lattice.rules.spots().filter_map(|spot| Some((spot, lattice.cell(spot)?)))
        {
            match self.position.mark(spot) {
                Some(player) => self.draw_taken(canvas, lattice, spot, area, player),
                None => {
                    self.draw_free(canvas, lattice, spot, area, legal.binary_search(&spot).is_ok())
                }
            }
        }
        if let Some(tip) = self.tip {
            self.draw_tip(canvas, lattice, tip);
        }
        if let Some((cursor, area)) = self.cursor.and_then(|spot| Some((spot, lattice.cell(spot)?)))
        {
            self.draw_cursor(canvas, lattice, cursor, area);
        }
        if let Position::Ultimate(position) = self.position {
            nested::draw_over(canvas, lattice, self, position);
        }
    }

    /// What stands for a player on this board.
    pub fn sign(&self, canvas: &Canvas, lattice: Lattice, player: Player) -> char {
        let stones = canvas.glyphs.stones.filter(|_| lattice.has_stones());
        stones.map_or(self.sides.mark(player, self.marks), |stones| stones[player as usize])
    }

    fn draw_taken(
        &self,
        canvas: &mut Canvas,
        lattice: Lattice,
        spot: Spot,
        area: Rect,
        player: Player,
    ) {
        let (ink, is_in_line) =
            (canvas.theme.side(self.sides.who(player)), self.position.is_in_line(spot));
        if is_in_line {
            // A mark as tall as its cell would cut the fill in pieces, so that covers the lines.
            let fill = area.outer(Margin::new(0, u16::from(area.height == 3)));
            canvas.erase(fill);
            canvas.put(fill, Block::new().style(ink.reversed()));
        }
        self.draw_mark(canvas, lattice, area, player);
        if self.last_move == Some(spot) && area.width > 3 {
            canvas.put(
                corners(area),
                Line::from(canvas.glyphs.last_move.set_style(ink)).right_aligned(),
            );
        } else if self.last_move == Some(spot) {
            bracket(canvas, area, ["(", ")"], ink.bold());
        }
        if self.shows_keys && lattice.rules.labels() == Labels::Digit {
            let style = if is_in_line { Style::new() } else { canvas.theme.faint };
            canvas.put(corners(area), Line::from(self.naming.of(spot).set_style(style)));
        }
    }

    fn draw_free(
        &self,
        canvas: &mut Canvas,
        lattice: Lattice,
        spot: Spot,
        area: Rect,
        is_legal: bool,
    ) {
        let worth = self.values.map_or(Worth::Unknown, |analysis| analysis.worth_of(spot));
        let board = lattice.rules.small_board(spot);
        let is_ultimate = board.is_some();
        if worth != Worth::Unknown {
            draw_worth(canvas, area, worth);
        } else if self.shows_keys
            && self.is_playable
            && is_legal
            && is_ultimate
            && self.board_for_digits == board
        {
            canvas.put(
                middle_row(area),
                Line::from(self.naming.of(spot).split_off(1).set_style(canvas.theme.base))
                    .centered(),
            );
        } else if lattice.style == CellStyle::Dotted || is_ultimate && lattice.style.scale() == 3 {
            let style = if is_ultimate && is_legal {
                canvas.theme.accent.bold()
            } else {
                canvas.theme.faint
            };
            canvas.put(middle_row(area), Line::from(canvas.glyphs.dot.set_style(style)).centered());
        }
        if self.shows_keys && !is_ultimate && !lattice.has_stones() {
            canvas.put(corners(area), Line::from(self.naming.of(spot)));
        }
    }

    fn draw_mark(&self, canvas: &mut Canvas, lattice: Lattice, area: Rect, player: Player) {
        let (sign, ink) =
            (self.sign(canvas, lattice, player), canvas.theme.side(self.sides.who(player)));
        let rows = area.height - 2 * ((area.height + 1) / 6);
        if rows == 1 || rows == 2 && sign.is_ascii() {
            return canvas
                .put(centred(area, Size::new(1, 1)), sign.to_string().set_style(ink).bold());
        }
        let lines = marks::picture(sign, rows, canvas.glyphs);
        canvas.lines(
            centred(area, Size::new(rows * 2, rows)),
            lines.into_iter().map(|line| Line::styled(line, ink)),
        );
    }

    fn draw_tip(&self, canvas: &mut Canvas, lattice: Lattice, tip: &Tip) {
        for &spot in &tip.concerned {
            match (lattice.outline(spot), lattice.cell(spot)) {
                (Some(outline), _) => canvas.hint_frame(outline),
                (_, Some(area)) => {
                    canvas.put(area, Block::new().style(canvas.theme.hint.underlined()))
                }
                _ => {}
            }
        }
        let Some(area) = lattice.cell(tip.spot) else { return };
        if self.values.is_none() {
            let star = canvas.glyphs.star;
            let label = if area.height < 3 {
                star.to_owned()
            } else {
                format!("{star} {}", canvas.text.say(Msg::Best))
            };
            canvas.put(middle_row(area), Line::from(label).centered());
        }
        canvas.put(area, Block::new().style(canvas.theme.hint.reversed().bold()));
    }

    fn draw_cursor(&self, canvas: &mut Canvas, lattice: Lattice, spot: Spot, area: Rect) {
        match (lattice.style, lattice.outline(spot)) {
            (CellStyle::Boxed(_), Some(outline)) => canvas.focus_frame(outline),
            _ if area.height >= 3 => canvas.focus_frame(area.outer(Margin::new(1, 1))),
            _ => bracket(canvas, area, ["[", "]"], canvas.theme.accent.bold().reversed()),
        }
    }
}

/// The top row of a cell, for its label and the sign of the last move.
fn corners(area: Rect) -> Rect {
    area.inner(Margin::new(u16::from(area.width > 10), 0))
}

fn middle_row(area: Rect) -> Rect {
    centred(area, Size::new(area.width, 1))
}

/// Puts a sign on each side of a cell's middle character.
fn bracket(canvas: &mut Canvas, area: Rect, [left, right]: [&str; 2], style: Style) {
    let middle = centred(area, Size::new(1, 1));
    canvas.put(Rect { x: middle.x.saturating_sub(1), ..middle }, left.set_style(style));
    canvas.put(Rect { x: middle.x + 1, ..middle }, right.set_style(style));
}

/// In words where there is room, and else in signs. An estimate never looks like a proof.
fn draw_worth(canvas: &mut Canvas, area: Rect, worth: Worth) {
    let text = canvas.text;
    let (lines, style) = match worth {
        Worth::Proved { value, plies } if area.height >= 3 => {
            let distance = plies.map(|plies| text.fill(Msg::InPlies, [("plies", plies.into())]));
            (
                [text.valued(Msg::Value, value)].into_iter().chain(distance).collect(),
                canvas.theme.value(value),
            )
        }
        Worth::Proved { value, plies } => {
            let sign = match value {
                Value::Win => '+',
                Value::Draw => '=',
                Value::Loss => '-',
            };
            let distance = plies
                .filter(|&plies| area.width >= 3 && plies < 100)
                .map(|plies| plies.to_string());
            (vec![format!("{sign}{}", distance.unwrap_or_default())], canvas.theme.value(value))
        }
        Worth::Estimated(share) => {
            let percent = ((share * 100.0) as u8).min(99);
            let words = match area.width {
                ..3 => (percent / 10).to_string(),
                3 => format!("~{percent}"),
                _ => format!("~{percent}%"),
            };
            (vec![words], canvas.theme.hint)
        }
        Worth::Unknown => return,
    };
    let area = Rect { y: middle_row(area).y, height: lines.len() as u16, ..area };
    canvas.lines(area, lines.into_iter().map(|line| Line::from(line.set_style(style)).centered()));
}
