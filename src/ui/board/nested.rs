//! Ultimate: nine numbered panels, which are lit where one may play, and which close.
//!
//! Gutters part the panels, and lines are used only inside them, so that a board cannot be taken
//! for a cell. A flat theme has no surfaces, and frames each board instead.

use ratatui::layout::{Margin, Rect};
use ratatui::style::{Style, Styled};
use ratatui::symbols::merge::MergeStrategy;
use ratatui::text::{Line, Span};
use ratatui::widgets::Block;

use super::cell_style::has_wide_gutters;
use super::lattice::{Lattice, inside};
use super::mark::{Ink, draw_mark};
use super::picture::BoardPicture;
use super::winning_line::WinningLine;
use super::{ruling, values};
use crate::boards::ultimate::join;
use crate::boards::{Outcome, Player, Position, Spot, Worth};
use crate::ui::canvas::Canvas;
use crate::ui::layout::middle_row;

const BOARD_TINT: f32 = 0.08;
const WON_BOARD_TINT: f32 = 0.2;
const OPEN_BOARD_TINT: f32 = 0.24;
/// With more boards open than [`FEW_BOARDS`], a strong tint would leave nothing to look at.
const MANY_OPEN_BOARDS_TINT: f32 = 0.12;
const FEW_BOARDS: usize = 3;
const SENT_TO_TINT: f32 = 0.2;
const SPOKEN_OF_TINT: f32 = 0.2;
const MARK_TINT: f32 = 0.2;
const LAST_MARK_TINT: f32 = 0.4;
const DIMMED_MARK_TINT: f32 = 0.05;
/// The share of its colour that a won board's mark keeps when it is not in the winning line.
const DIMMED_STRENGTH: f32 = 0.5;

pub fn draw(canvas: &mut Canvas, lattice: Lattice, picture: &BoardPicture) {
    let Position::Ultimate(position) = picture.position else { return };
    let winning_boards = (0..9).filter(|&board| position.is_in_winning_line(board));
    let winning_areas = winning_boards.map(|board| inside(outline(lattice, board))).collect();
    let shows_open_boards = picture.cursor.is_some() || picture.tip.is_some();
    let boards = SmallBoards {
        lattice,
        picture,
        line: WinningLine::through(canvas, picture, winning_areas),
        open: if shows_open_boards { picture.position.open_boards() } else { Vec::new() },
        sent_to: sent_to(picture),
    };
    for board in 0..9 {
        boards.draw_board(canvas, board);
    }
    if canvas.theme.is_flat() {
        boards.draw_frames(canvas);
    }
    if let Some(spot) = picture.cursor {
        boards.draw_cursor(canvas, spot);
    }
    if !picture.is_on_panel {
        for board in 0..9 {
            boards.draw_number(canvas, board);
        }
    }
}

struct SmallBoards<'a> {
    lattice: Lattice,
    picture: &'a BoardPicture<'a>,
    line: WinningLine,
    /// The boards that are shown as open to the next move.
    open: Vec<usize>,
    /// The one board that the move being aimed at would send the opponent to.
    sent_to: Option<usize>,
}

impl SmallBoards<'_> {
    fn draw_board(&self, canvas: &mut Canvas, board: usize) {
        let area = inside(outline(self.lattice, board));
        canvas.paint(area, self.surface(canvas, board));
        let outcome = self.picture.position.outcome_of(board);
        if let Some(Outcome::Won(owner)) = outcome {
            self.draw_won_board(canvas, board, area, owner);
            return;
        }
        if !self.has_flat_cells() {
            ruling::inner_lines(canvas, area);
        }
        let is_dimmed = outcome.is_some() || self.line.is_shining();
        for cell in 0..9 {
            self.draw_cell(canvas, join(board, cell), is_dimmed);
        }
    }

    fn surface(&self, canvas: &Canvas, board: usize) -> Style {
        let theme = canvas.theme;
        if self.open.contains(&board) {
            let is_one_of_few = self.open.len() <= FEW_BOARDS;
            theme.tint(
                theme.accent,
                if is_one_of_few { OPEN_BOARD_TINT } else { MANY_OPEN_BOARDS_TINT },
            )
        } else if self.is_spoken_of(board) {
            theme.tint(theme.hint, SPOKEN_OF_TINT)
        } else if self.sent_to == Some(board) {
            theme.tint(self.opponents_ink(canvas), SENT_TO_TINT)
        } else {
            self.picture.surface(theme).patch(theme.tint(theme.faint, BOARD_TINT))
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
        if let Some(player) = picture.position.mark(spot) {
            return self.draw_taken_cell(canvas, spot, area, player, is_dimmed);
        }
        canvas.paint(area, picture.tint(canvas.theme, spot));
        picture.draw_cell(canvas, spot, area, is_dimmed, Rect::ZERO);
        values::draw(canvas, area, picture.worth(spot));
        if picture.worth(spot) == Worth::Unknown && picture.coming_move(spot).is_none() {
            self.draw_free_cell(canvas, spot, area);
        }
    }

    /// A lone letter lies on a chip of its side's colour, to be seen at a glance.
    fn draw_taken_cell(
        &self,
        canvas: &mut Canvas,
        spot: Spot,
        area: Rect,
        player: Player,
        is_dimmed: bool,
    ) {
        let picture = self.picture;
        let theme = canvas.theme;
        let colour = picture.colour(theme, player);
        let is_last = picture.last_move == Some(spot);
        let is_chip =
            self.has_wide_gutters() && self.has_flat_cells() && !is_dimmed && !theme.is_flat();
        let surface = if is_chip {
            theme.fill(colour)
        } else if is_dimmed {
            theme.tint(colour, DIMMED_MARK_TINT)
        } else {
            theme.tint(colour, if is_last { LAST_MARK_TINT } else { MARK_TINT })
        };
        canvas.paint(area, surface);
        if is_last {
            let ink = if is_chip { surface } else { colour };
            canvas
                .lines(area, [Line::from(canvas.glyphs.last_move.set_style(ink)).right_aligned()]);
        }
        if !is_chip {
            canvas.paint(area, picture.tint(theme, spot));
        }
        picture.draw_cell(canvas, spot, area, is_dimmed, if is_chip { area } else { Rect::ZERO });
    }

    fn draw_free_cell(&self, canvas: &mut Canvas, spot: Spot, area: Rect) {
        let Some(sign) = self.free_cell_sign(canvas, spot) else { return };
        match self.picture.ghost(spot) {
            // A letter on a lit cell would be taken for a mark.
            Some(_) if area.height == 1 && !self.picture.is_tip(spot) => {
                canvas.put(area, format!("[{}]", sign.content));
            }
            // The ghost has the middle, so the sign goes in the corner.
            Some(_) if area.height > 1 => canvas.put(area, sign),
            _ => canvas.put(middle_row(area), Line::from(sign).centered()),
        }
    }

    /// The tip's star, the digit that plays the cell, or a dot where no lines show the cells.
    fn free_cell_sign(&self, canvas: &Canvas, spot: Spot) -> Option<Span<'static>> {
        let picture = self.picture;
        if picture.is_tip(spot) {
            Some(canvas.glyphs.star.set_style(canvas.theme.hint.bold()))
        } else if self.shows_digits() && picture.board_for_digits == self.board_of(spot) {
            let cell_digit = picture.naming.of(spot).split_off(1);
            Some(cell_digit.into())
        } else if canvas.theme.is_flat() && picture.is_concerned(spot) {
            Some("!".set_style(canvas.theme.hint.bold()))
        } else if self.has_flat_cells() {
            Some(canvas.glyphs.dot.set_style(canvas.theme.faint))
        } else {
            None
        }
    }

    /// The open boards get heavy frames, and the one that the opponent would get has their colour.
    fn draw_frames(&self, canvas: &mut Canvas) {
        let others = (0..9).filter(|&board| self.sent_to != Some(board));
        for board in others.chain(self.sent_to) {
            let is_sent_to = self.sent_to == Some(board);
            let ink = if is_sent_to { self.opponents_ink(canvas) } else { Style::new() };
            let frame = Block::bordered().border_set(canvas.glyphs.frame).border_style(ink);
            canvas.put(outline(self.lattice, board), frame.merge_borders(MergeStrategy::Fuzzy));
        }
        for &board in &self.open {
            canvas.focus_frame(outline(self.lattice, board));
        }
    }

    /// The number stands at a panel's left, or else on the line above it. It is a key to press when
    /// there is a board to choose.
    fn draw_number(&self, canvas: &mut Canvas, board: usize) {
        let theme = canvas.theme;
        let is_open = self.open.contains(&board);
        let style = if is_open && self.shows_digits() && self.picture.board_for_digits.is_none() {
            theme.fill(theme.accent).bold()
        } else if is_open {
            theme.accent.bold()
        } else if self.is_spoken_of(board) {
            theme.hint.bold()
        } else {
            theme.faint
        };
        let outline = outline(self.lattice, board);
        let digit = self.picture.naming.keys.digit(board);
        if self.has_wide_gutters() && !theme.is_flat() {
            let place = Rect { y: outline.y + 1, width: 1, height: 1, ..outline };
            return canvas.put(place, digit.set_style(style));
        }
        let is_pointed_at = self.sent_to == Some(board) && !theme.has_colour();
        let sign = if is_pointed_at { canvas.glyphs.pointer } else { " " };
        let tab = Rect { x: outline.x + 1, width: 3, height: 1, ..outline };
        canvas.put(tab, format!("{sign}{digit} ").set_style(style));
    }

    /// The cursor frames or recolours its cell, so that whatever the cell says can still be read.
    fn draw_cursor(&self, canvas: &mut Canvas, spot: Spot) {
        let Some(area) = self.lattice.cell(spot) else { return };
        let picture = self.picture;
        let outcome = self.board_of(spot).and_then(|board| picture.position.outcome_of(board));
        let is_under_large_mark = matches!(outcome, Some(Outcome::Won(_)));
        if area.height > 1 {
            let frame = area.outer(Margin::new(1, 1));
            if is_under_large_mark {
                canvas.erase(frame, Style::new());
                self.draw_cell(canvas, spot, false);
            }
            return canvas.focus_frame(frame);
        }
        if is_under_large_mark {
            canvas.erase(area, Style::new());
        }
        let is_blamed = picture.alarming == Some(spot);
        if is_blamed && let Some(player) = picture.position.mark(spot) {
            canvas.put(area, format!("[{}]", picture.letter(player)));
        }
        let theme = canvas.theme;
        let ink = if is_blamed || picture.is_refused(spot) { theme.bad } else { theme.accent };
        canvas.paint(area, theme.fill(ink).not_dim());
    }

    fn is_spoken_of(&self, board: usize) -> bool {
        self.picture.tip.is_some_and(|tip| tip.board_spoken_of() == Some(board))
    }

    fn opponents_ink(&self, canvas: &Canvas) -> Style {
        let opponent = self.picture.position.mover().opponent();
        self.picture.colour(canvas.theme, opponent).not_dim()
    }

    fn has_wide_gutters(&self) -> bool {
        has_wide_gutters(inside(outline(self.lattice, 0)).as_size())
    }

    /// Whether each cell is one row high.
    fn has_flat_cells(&self) -> bool {
        self.lattice.cell(join(0, 0)).is_some_and(|cell| cell.height == 1)
    }

    /// Beside numbered moves, the digits of the cells would confuse.
    fn shows_digits(&self) -> bool {
        self.picture.shows_labels && self.picture.is_playable && self.picture.to_come.is_empty()
    }

    fn board_of(&self, spot: Spot) -> Option<usize> {
        self.lattice.rules.small_board(spot)
    }
}

/// A small board with the gutter around it.
fn outline(lattice: Lattice, board: usize) -> Rect {
    lattice.outline(join(board, 0)).unwrap_or_default()
}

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
