//! The grid and what is in its cells.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::{Style, Styled, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Block, Clear};

use super::canvas::Canvas;
use super::layout::{Grid, centred};
use super::marks;
use crate::app::{App, Seats};
use crate::settings::{KeyLayout, Marks};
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
}

impl BoardView {
    /// The game being played, without a cursor.
    pub fn of(app: &App) -> Self {
        Self {
            board: app.play.board(),
            seats: app.play.seats,
            marks: app.settings.marks,
            keys: app.show_keys.then_some(app.settings.keys),
            last_move: app.play.game.moves().last().copied(),
            cursor: None,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, grid: Grid) {
        rule(canvas, grid);
        for cell in Cell::all() {
            self.draw_cell(canvas, inside(grid, cell), cell);
        }
        if let Some(cell) = self.cursor {
            let frame = Block::bordered().border_set(canvas.glyphs.cursor);
            canvas.put(grid.outline(cell), frame.border_style(canvas.theme.accent.bold()));
        }
    }

    fn draw_cell(&self, canvas: &mut Canvas, area: Rect, cell: Cell) {
        let corners = area.inner(Margin::new(u16::from(area.width > 10), 0));
        let mut key_style = Style::new();
        if let Some(player) = self.board.mark(cell) {
            let ink = canvas.theme.side(self.seats.who(player));
            if self.board.winning_lines().any(|line| line.contains(cell)) {
                // A mark as tall as its cell would cut the fill in pieces, so that covers the lines.
                let fill = area.outer(Margin::new(0, u16::from(area.height == 3)));
                canvas.put(fill, Clear);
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
