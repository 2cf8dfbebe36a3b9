//! The engine's best moves, each with its worth and the play that would follow it.

use ratatui::layout::Rect;
use ratatui::style::{Styled, Stylize};
use ratatui::text::{Line, Span};

use crate::app::overlay::AnalysisBoard;
use crate::app::overlay::analysis::Engine;
use crate::boards::Worth;
use crate::boards::advisor::BestLine;
use crate::record::Who;
use crate::settings::Naming;
use crate::text::{Msg, RecordMsg, padded, percent, width};
use crate::ui::canvas::Canvas;
use crate::ui::layout::take_rows;
use crate::ui::picking::{self, Pick};

/// The columns for a move's label and the gap after it.
const LABEL_WIDTH: u16 = 4;
/// A heading with fewer columns than this has no room for the pips.
const WIDTH_FOR_PIPS: u16 = 22;

pub struct BestMoves<'a> {
    pub board: &'a AnalysisBoard,
    pub naming: Naming,
    pub pick: Pick,
}

impl BestMoves<'_> {
    /// The height of a panel with the heading and three moves.
    pub const PANEL_HEIGHT: u16 = 6;

    /// Draws the moves under a heading, which says whose they are and how far the engine has come.
    pub fn draw_on_panel(&self, canvas: &mut Canvas, area: Rect, mover: Who) {
        let mut inside = canvas.panel(area);
        let top = take_rows(&mut inside, 1);
        let heading = canvas.text.fill(RecordMsg::BestFor, [("who", canvas.text.who(mover))]);
        canvas.put(top, heading.bold());
        if top.width >= WIDTH_FOR_PIPS {
            canvas.put(top, Line::styled(self.pips(canvas), canvas.theme.faint).right_aligned());
        }
        self.draw(canvas, inside);
    }

    /// A pip for each of the engine's passes, which is full once the pass has been made.
    fn pips(&self, canvas: &Canvas) -> String {
        let [made, to_come] = canvas.glyphs.pips;
        let pip = |pass| if pass < self.board.engine.passes { made } else { to_come };
        (0..Engine::PASSES).map(pip).collect()
    }

    /// Draws a row for each move. A click on the row plays it.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let best = &self.board.engine.best;
        if best.is_empty() && self.board.engine.is_thinking() {
            canvas.put(area, canvas.text.say(Msg::CoachIsThinking).set_style(canvas.theme.faint));
            return;
        }
        let widths = best.iter().map(|line| width(&worth_in_words(canvas, line.worth).content));
        let worth_width = widths.max().unwrap_or(0) + 1;
        for (line, row) in best.iter().zip(area.rows()) {
            canvas.put(row, self.row(canvas, line, worth_width, row.width));
            canvas.clickable(row, picking::placing(self.pick, line.moves[0]));
        }
    }

    /// The move, its worth, and as many of the moves after it as fit.
    fn row(
        &self,
        canvas: &Canvas,
        line: &BestLine,
        worth_width: u16,
        columns: u16,
    ) -> Line<'static> {
        let first = line.moves[0];
        let pointer = if first == self.board.picker.cursor() { canvas.glyphs.pointer } else { " " };
        let label = padded(&self.naming.of(first), LABEL_WIDTH);
        let worth = worth_in_words(canvas, line.worth);
        let mut row = Line::from_iter([
            format!("{pointer}{label}").set_style(canvas.theme.accent).bold(),
            padded(&worth.content, worth_width).set_style(worth.style),
        ]);
        for &spot in &line.moves[1..] {
            let label = format!(" {}", self.naming.of(spot));
            if row.width() + label.len() > columns.into() {
                break;
            }
            row.push_span(label.set_style(canvas.theme.faint));
        }
        row
    }
}

fn worth_in_words(canvas: &Canvas, worth: Worth) -> Span<'static> {
    match worth {
        Worth::Proved { value, .. } => {
            Span::styled(canvas.text.valued(Msg::Value, value), canvas.theme.value(value))
        }
        Worth::Estimated(share) => Span::raw(format!("~{}%", percent(share))),
        Worth::Unknown => Span::styled("?", canvas.theme.faint),
    }
}
