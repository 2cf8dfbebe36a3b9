//! Ultimate: small boards that are lit where one may play, and that close.

use ratatui::layout::{Margin, Rect};
use ratatui::style::{Style, Styled};
use ratatui::text::{Line, Span};

use super::lattice::{Lattice, inside};
use super::mark::{Ink, draw_mark};
use super::picture::BoardPicture;
use super::winning_line::WinningLine;
use super::{ruling, values};
use crate::boards::ultimate::join;
use crate::boards::{Outcome, Player, Position, Spot, Worth};
use crate::ui::canvas::Canvas;
use crate::ui::layout::middle_row;

const WON_BOARD_TINT: f32 = 0.2;
const OPEN_BOARD_TINT: f32 = 0.17;
const MARK_TINT: f32 = 0.2;
const LAST_MARK_TINT: f32 = 0.4;
const DIMMED_MARK_TINT: f32 = 0.05;
/// The share of its colour that a won board's mark keeps when it is not in the winning line.
const DIMMED_STRENGTH: f32 = 0.5;
/// If more boards than this are open, they have their frames alone, or little would be left unlit.
const MOST_TINTED_BOARDS: usize = 3;

pub fn draw(canvas: &mut Canvas, lattice: Lattice, picture: &BoardPicture) {
    let Position::Ultimate(position) = picture.position else { return };
    let theme = canvas.theme;
    // Where no surface sets the small boards apart, the large lines must stand out from the small.
    ruling::boxes(canvas, lattice, if theme.is_flat() { Style::new() } else { theme.lines });

    let winning_boards = (0..9).filter(|&board| position.is_in_winning_line(board));
    let winning_areas = winning_boards.map(|board| inside(outline(lattice, board))).collect();
    let boards = SmallBoards {
        lattice,
        picture,
        line: WinningLine::through(canvas, picture, winning_areas),
        open: if picture.cursor.is_some() { picture.position.open_boards() } else { Vec::new() },
    };
    for board in 0..9 {
        boards.draw_board(canvas, board);
    }
    boards.draw_frames(canvas);
    if let Some(spot) = picture.cursor {
        boards.draw_cursor(canvas, spot);
    }
}

struct SmallBoards<'a> {
    lattice: Lattice,
    picture: &'a BoardPicture<'a>,
    line: WinningLine,
    /// The boards that are shown as open to the next move.
    open: Vec<usize>,
}

impl SmallBoards<'_> {
    fn draw_board(&self, canvas: &mut Canvas, board: usize) {
        let theme = canvas.theme;
        let area = inside(outline(self.lattice, board));
        canvas.paint(area, self.picture.surface(theme));
        let outcome = self.picture.position.outcome_of(board);
        if let Some(Outcome::Won(owner)) = outcome {
            self.draw_won_board(canvas, board, area, owner);
            return;
        }
        let is_open = self.picture.position.to_move().is_some() && self.open.contains(&board);
        if is_open && self.open.len() <= MOST_TINTED_BOARDS {
            canvas.paint(area, theme.tint(theme.accent, OPEN_BOARD_TINT));
        }
        ruling::inner_lines(canvas, area);
        let is_dimmed = outcome.is_some() || self.line.is_shining();
        for cell in 0..9 {
            self.draw_cell(canvas, join(board, cell), is_dimmed);
        }
    }

    /// A board that is won shows one large mark in place of its cells.
    fn draw_won_board(&self, canvas: &mut Canvas, board: usize, area: Rect, owner: Player) {
        let picture = self.picture;
        let theme = canvas.theme;
        let colour = picture.colour(theme, owner);
        canvas.paint(area, theme.tint(colour, WON_BOARD_TINT));
        let lit = self.line.light(canvas, area, colour);
        let progress = match picture.last_move {
            Some(spot) if self.board_of(spot) == Some(board) => picture.progress(canvas, spot),
            _ => 1.0,
        };
        let is_dimmed = self.line.is_shining() && !self.line.contains(area);
        let style = if is_dimmed { theme.faded(colour, DIMMED_STRENGTH) } else { colour };
        draw_mark(canvas, area, picture.letter(owner), Ink { progress, lit, ..Ink::from(style) });
    }

    fn draw_cell(&self, canvas: &mut Canvas, spot: Spot, is_dimmed: bool) {
        let Some(area) = self.lattice.cell(spot) else { return };
        let picture = self.picture;
        let theme = canvas.theme;
        let mark = picture.position.mark(spot);
        if let Some(player) = mark {
            let colour = picture.colour(theme, player);
            let is_last = picture.last_move == Some(spot);
            let share = if is_dimmed {
                DIMMED_MARK_TINT
            } else if is_last {
                LAST_MARK_TINT
            } else {
                MARK_TINT
            };
            canvas.paint(area, theme.tint(colour, share));
            if is_last {
                let sign = canvas.glyphs.last_move.set_style(colour);
                canvas.lines(area, [Line::from(sign).right_aligned()]);
            }
        }
        canvas.paint(area, picture.tint(theme, spot));
        picture.draw_cell(canvas, spot, area, is_dimmed, Rect::ZERO);
        values::draw(canvas, area, picture.worth(spot));
        if mark.is_none() && picture.worth(spot) == Worth::Unknown {
            self.draw_free_cell(canvas, spot, area);
        }
    }

    fn draw_free_cell(&self, canvas: &mut Canvas, spot: Spot, area: Rect) {
        let Some(sign) = self.free_cell_sign(canvas, spot) else { return };
        match self.picture.ghost(spot) {
            Some(player) if area.height == 1 && !self.picture.is_tip(spot) => {
                canvas.put(area, format!("[{}]", self.picture.letter(player)));
            }
            // The ghost has the middle, so the sign goes in the corner.
            Some(_) => canvas.put(area, sign),
            None => canvas.put(middle_row(area), Line::from(sign).centered()),
        }
    }

    /// The tip's star, the digit that plays the cell, or a dot where no lines show the cells.
    fn free_cell_sign(&self, canvas: &Canvas, spot: Spot) -> Option<Span<'static>> {
        let picture = self.picture;
        let has_one_row_a_cell = self.lattice.style.scale() == 3;
        if picture.is_tip(spot) {
            Some(canvas.glyphs.star.set_style(canvas.theme.hint.bold()))
        } else if self.shows_digits() && picture.board_for_digits == self.board_of(spot) {
            let cell_digit = picture.naming.of(spot).split_off(1);
            Some(cell_digit.into())
        } else if has_one_row_a_cell {
            Some(canvas.glyphs.dot.set_style(canvas.theme.lines))
        } else {
            None
        }
    }

    /// Frames the open boards, and outlines the one that the opponent would get in their colour.
    fn draw_frames(&self, canvas: &mut Canvas) {
        let picture = self.picture;
        let theme = canvas.theme;
        let sent_to = sent_to(picture);
        if let Some(board) = sent_to
            && let Some(mover) = picture.position.to_move()
        {
            let ink = picture.colour(theme, mover.opponent()).not_dim();
            paint_edges(canvas, outline(self.lattice, board), ink);
        }
        for &board in &self.open {
            canvas.focus_frame(outline(self.lattice, board));
        }
        if self.shows_digits() && picture.board_for_digits.is_none() {
            for &board in &self.open {
                self.draw_tab(canvas, board, " ", theme.fill(theme.accent).bold());
            }
        }
        if let Some(board) = sent_to
            && self.open.len() == 1
            && !theme.has_colour()
        {
            self.draw_tab(canvas, board, canvas.glyphs.pointer, Style::new());
        }
    }

    /// Puts a sign and a board's digit on the line above that board.
    fn draw_tab(&self, canvas: &mut Canvas, board: usize, sign: &str, style: Style) {
        let outline = outline(self.lattice, board);
        let tab = Rect { x: outline.x + 1, width: 3, height: 1, ..outline };
        let digit = self.picture.naming.keys.digit(board);
        canvas.put(tab, format!("{sign}{digit} ").set_style(style));
    }

    /// The cursor frames or recolours its cell, so that whatever the cell says can still be read.
    fn draw_cursor(&self, canvas: &mut Canvas, spot: Spot) {
        let Some(area) = self.lattice.cell(spot) else { return };
        if area.height > 1 {
            canvas.focus_frame(area.outer(Margin::new(1, 1)));
            return;
        }
        let outcome = self.board_of(spot).and_then(|board| self.picture.position.outcome_of(board));
        if matches!(outcome, Some(Outcome::Won(_))) {
            canvas.erase(area, Style::new());
        }
        let theme = canvas.theme;
        let ink = if self.picture.is_refused(spot) { theme.bad } else { theme.accent };
        canvas.paint(area, theme.fill(ink).not_dim());
    }

    fn shows_digits(&self) -> bool {
        self.picture.shows_labels && self.picture.is_playable
    }

    fn board_of(&self, spot: Spot) -> Option<usize> {
        self.lattice.rules.small_board(spot)
    }
}

/// A small board with the lines around it.
fn outline(lattice: Lattice, board: usize) -> Rect {
    lattice.outline(join(board, 0)).unwrap_or_default()
}

/// The one board that the move being aimed at would send the opponent to.
fn sent_to(picture: &BoardPicture) -> Option<usize> {
    if !picture.is_playable {
        return None;
    }
    let aim = picture.pointer.or(picture.cursor)?;
    let next = picture.position.after(aim).ok()?;
    match next.open_boards()[..] {
        [only] => Some(only),
        _ => None,
    }
}

fn paint_edges(canvas: &mut Canvas, frame: Rect, ink: Style) {
    let top = frame.rows().next();
    let bottom = frame.rows().next_back();
    let left = frame.columns().next();
    let right = frame.columns().next_back();
    for edge in [top, bottom, left, right].into_iter().flatten() {
        canvas.paint(edge, ink);
    }
}
