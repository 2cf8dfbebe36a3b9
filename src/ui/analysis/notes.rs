//! The record's notes on its game and on the position, and the solver's verdict.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::SIDES;
use crate::app::overlay::AnalysisBoard;
use crate::boards::Player;
use crate::settings::Naming;
use crate::ui::canvas::Canvas;
use crate::ui::layout::take_rows;
use crate::ui::sentence::{Sentence, lines_of};
use crate::ui::surfaces::{PANEL_EXTRA_COLUMNS, panel_height};

/// The rows that a long comment must leave for the best moves and the list of moves.
const ROWS_UNDER_NOTES: u16 = 10;
const LEAST_HEIGHT: u16 = 3;

pub fn comment(canvas: &Canvas, board: &AnalysisBoard) -> Vec<Sentence> {
    let paragraphs = canvas.text.comment(board).into_iter();
    paragraphs.map(|words| Sentence::new(words, canvas.theme.hint)).collect()
}

/// The result if the game ends here, the solver's verdict, and the comment.
fn remarks(canvas: &Canvas, board: &AnalysisBoard, naming: Naming) -> Vec<Sentence> {
    let news =
        canvas.text.result_here(board).into_iter().chain(canvas.text.solution(board, naming));
    let mut remarks: Vec<Sentence> =
        news.map(|words| Sentence::new(words, canvas.theme.accent.bold())).collect();
    remarks.extend(comment(canvas, board));
    remarks
}

/// Draws the remarks on rows that it cuts from the top of the footer, and takes at most half.
pub fn draw_under_board(
    canvas: &mut Canvas,
    footer: &mut Rect,
    board: &AnalysisBoard,
    naming: Naming,
) {
    let mut remarks =
        Vec::from_iter(canvas.text.variations_here(board, naming).map(Sentence::bold));
    remarks.extend(self::remarks(canvas, board, naming));
    let lines = lines_of(&remarks, footer.width);
    let height = (lines.len() as u16).min(footer.height.div_ceil(2));
    canvas.paragraph(take_rows(footer, height), lines);
}

/// Draws a panel that it cuts from the top of `room`. The names give way to long remarks.
pub fn draw_on_panel(canvas: &mut Canvas, room: &mut Rect, board: &AnalysisBoard, naming: Naming) {
    let columns = room.width - PANEL_EXTRA_COLUMNS;
    let most_rows = room.height.saturating_sub(ROWS_UNDER_NOTES).max(LEAST_HEIGHT);
    let mut lines = heading(canvas, board, columns);
    let remarks = lines_of(&remarks(canvas, board, naming), columns);
    if !remarks.is_empty() && lines.len() + remarks.len() + 2 > most_rows.into() {
        lines.clear();
    }
    lines.extend(remarks);
    if !lines.is_empty() {
        let height = panel_height(lines.len().min(most_rows.into())).min(most_rows);
        let inside = canvas.panel(take_rows(room, height));
        canvas.paragraph(inside, lines);
    }
}

/// The players and the occasion, as far as the record knows them.
fn heading(canvas: &Canvas, board: &AnalysisBoard, columns: u16) -> Vec<Line<'static>> {
    let sheet = &board.sheet;
    let mut lines = Vec::new();
    if Player::BOTH.into_iter().any(|player| !sheet.name(player).is_empty()) {
        for (player, name) in Player::BOTH.into_iter().zip(canvas.text.players(sheet)) {
            let style = canvas.theme.side(SIDES.who(player)).bold();
            lines.push(Line::styled(canvas.shortened(&name, columns), style));
        }
    }
    if let Some(occasion) = canvas.text.occasion(sheet) {
        lines.push(Line::styled(canvas.shortened(&occasion, columns), canvas.theme.faint));
    }
    lines
}
