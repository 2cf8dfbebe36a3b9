//! The grid and what is in its cells.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::{Style, Styled, Stylize};
use ratatui::text::Line;
use ratatui::widgets::Block;

use super::canvas::Canvas;
use super::layout::{Grid, centred};
use super::marks;
use crate::app::App;
use crate::record::{Record, Seats};
use crate::settings::{KeyLayout, Marks};
use crate::text::Msg;
use crate::tictactoe::engine::coach::Tip;
use crate::tictactoe::engine::{self, Score, Value};
use crate::tictactoe::{Board, Cell};

/// A board and all that is shown on it.
pub struct BoardView {
    pub board: Board,
    pub seats: Seats,
    pub marks: Marks,
    /// The layout of the index overlay, if it is on.
    pub keys: Option<KeyLayout>,
    pub last_move: Option<Cell>,
    pub cursor: Option<Cell>,
    pub tip: Option<Tip>,
    pub shows_values: bool,
}

impl BoardView {
    /// A game's last position, with no cursor and no coach.
    pub fn of(app: &App, record: &Record) -> Self {
        Self {
            board: record.game.board(),
            seats: record.seats,
            marks: app.settings.marks,
            keys: app.show_keys.then_some(app.settings.keys),
            last_move: record.game.moves().last().copied(),
            cursor: None,
            tip: None,
            shows_values: false,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, grid: Grid) {
        rule(canvas, grid);
        for cell in Cell::all() {
            self.draw_cell(canvas, inside(grid, cell), cell);
        }
        if self.shows_values {
            for (cell, score) in engine::scored_moves(self.board) {
                draw_value(canvas, inside(grid, cell), score);
            }
        }
        if let Some(tip) = self.tip {
            for cell in Cell::all().filter(|&cell| tip.reason.concerns(cell)) {
                let frame = Block::bordered().border_set(canvas.glyphs.concerned);
                canvas.put(grid.outline(cell), frame.border_style(canvas.theme.hint));
            }
            self.draw_tip(canvas, inside(grid, tip.cell));
        }
        if let Some(cell) = self.cursor {
            let frame = Block::bordered().border_set(canvas.glyphs.cursor);
            canvas.put(grid.outline(cell), frame.border_style(canvas.theme.accent.bold()));
        }
    }

    fn draw_tip(&self, canvas: &mut Canvas, area: Rect) {
        if !self.shows_values {
            let star = canvas.glyphs.star;
            let label = if area.height < 3 {
                star.to_owned()
            } else {
                format!("{star} {}", canvas.text.say(Msg::Best))
            };
            canvas.put(centred(area, Size::new(area.width, 1)), Line::from(label).centered());
        }
        canvas.put(area, Block::new().style(canvas.theme.hint.reversed().bold()));
    }

    fn draw_cell(&self, canvas: &mut Canvas, area: Rect, cell: Cell) {
        let corners = area.inner(Margin::new(u16::from(area.width > 10), 0));
        let mut key_style = Style::new();
        if let Some(player) = self.board.mark(cell) {
            let ink = canvas.theme.side(self.seats.who(player));
            if self.board.winning_lines().any(|line| line.contains(cell)) {
                // A mark as tall as its cell would cut the fill in pieces, so that covers the lines.
                let fill = area.outer(Margin::new(0, u16::from(area.height == 3)));
                canvas.erase(fill);
                canvas.put(fill, Block::new().style(ink.reversed()));
            } else {
                key_style = canvas.theme.faint;
            }
            draw_mark(canvas, area, self.seats.mark(player, self.marks), ink);
            if self.last_move == Some(cell) {
                canvas.put(
                    corners,
                    Line::from(canvas.glyphs.last_move.set_style(ink)).right_aligned(),
                );
            }
        }
        if let Some(layout) = self.keys {
            canvas.put(corners, Line::from(layout.key(cell).to_string().set_style(key_style)));
        }
    }
}

/// The room inside a cell's lines.
pub fn inside(grid: Grid, cell: Cell) -> Rect {
    grid.outline(cell).inner(Margin::new(1, 1))
}

fn draw_value(canvas: &mut Canvas, area: Rect, score: Score) {
    let sign = match score.value() {
        Value::Win => '+',
        Value::Draw => '=',
        Value::Loss => '-',
    };
    let lines = if area.height < 3 {
        vec![format!("{sign}{}", score.plies())]
    } else {
        vec![
            canvas.text.valued(Msg::Value, score.value()),
            canvas.text.fill(Msg::InPlies, [("plies", score.plies().into())]),
        ]
    };
    let style = canvas.theme.value(score.value());
    let area = Rect { y: area.y + area.height / 2, height: lines.len() as u16, ..area };
    canvas.lines(area, lines.into_iter().map(|line| Line::from(line.set_style(style)).centered()));
}

fn draw_mark(canvas: &mut Canvas, area: Rect, mark: char, ink: Style) {
    if area.height < 3 {
        return canvas.put(centred(area, Size::new(1, 1)), mark.to_string().set_style(ink).bold());
    }
    let margin = (area.height + 1) / 6;
    let rows = area.height - 2 * margin;
    let lines = marks::picture(mark, rows, canvas.glyphs);
    let area = centred(area, Size::new(rows * 2, rows));
    canvas.lines(area, lines.into_iter().map(|line| Line::styled(line, ink)));
}

/// Draws the lines of the grid.
fn rule(canvas: &mut Canvas, grid: Grid) {
    let set = canvas.glyphs.grid;
    let across = |[left, between, right]: [&str; 3], filling: &str| {
        let run = filling.repeat(grid.cell.width.into());
        format!("{left}{run}{between}{run}{between}{run}{right}")
    };
    let top = across([set.top_left, set.horizontal_down, set.top_right], set.horizontal);
    let divider = across([set.vertical_right, set.cross, set.vertical_left], set.horizontal);
    let bottom = across([set.bottom_left, set.horizontal_up, set.bottom_right], set.horizontal);
    for (index, row) in (0..).zip(grid.area.rows()) {
        let line = match index % (grid.cell.height + 1) {
            0 if index == 0 => &top,
            0 if row.bottom() == grid.area.bottom() => &bottom,
            0 => &divider,
            _ => {
                for x in (row.x..row.right()).step_by(usize::from(grid.cell.width) + 1) {
                    canvas.put(
                        Rect { x, width: 1, ..row },
                        set.vertical.set_style(canvas.theme.faint),
                    );
                }
                continue;
            }
        };
        canvas.put(row, line.as_str().set_style(canvas.theme.faint));
    }
}
