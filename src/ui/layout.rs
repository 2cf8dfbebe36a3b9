//! Where the board and its companion go in a window of any size.

use ratatui::layout::{Rect, Size};

use super::board::{CellStyle, Lattice};
use crate::tictactoe::rules::Goal;
use crate::tictactoe::{Rules, Spot};

/// The smallest window that can be played in.
pub const MINIMUM: Size = Size::new(30, 12);

pub fn least_size(rules: Rules) -> Size {
    match rules.goal() {
        // They mean nothing without the lines between them, so they cannot scroll.
        Goal::SmallBoards => Size::new(31, 18),
        Goal::Line(_) | Goal::AvoidLine(_) => MINIMUM,
    }
}

const PANEL_WIDTHS: std::ops::RangeInclusive<u16> = 26..=40;
/// A small board would leave a panel of its own height too short for its text.
const PANEL_HEIGHT: u16 = 19;
const GAP: u16 = 3;
/// The rows kept under the board when the panel cannot go beside it.
const STRIP_HEIGHT: u16 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stage {
    pub lattice: Lattice,
    pub panel: Rect,
    /// Whether the panel is beside the board. If not, it is a strip under it.
    pub is_wide: bool,
}

impl Stage {
    /// If the board cannot be shown whole, the part around `focus` is.
    pub fn new(body: Rect, rules: Rules, focus: Spot) -> Self {
        let choices = CellStyle::choices(rules, body.height);
        let largest = |width, height| {
            choices.iter().copied().find(|style| {
                style.size(rules).width <= width && style.size(rules).height <= height
            })
        };
        let beside = largest(body.width.saturating_sub(PANEL_WIDTHS.start() + GAP), body.height);
        let above = largest(body.width, body.height.saturating_sub(STRIP_HEIGHT));
        // The full panel is worth a somewhat smaller board, but not one without large marks.
        let beside = beside.filter(|beside| {
            above.is_none_or(|above| above.scale() < 3 || beside.scale() * 2 > above.scale())
        });
        let style = beside.or(above).or(choices.last().copied()).unwrap_or(CellStyle::Dotted);
        let (area, panel) = if beside.is_some() {
            side_by_side(body, style.size(rules))
        } else {
            stacked(body, style.size(rules))
        };
        Self { lattice: Lattice::new(rules, style, area, focus), panel, is_wide: beside.is_some() }
    }

    /// The strip under the board, and the status bar's row too, for words that must be read.
    pub fn strip_with_status_row(self) -> Rect {
        Rect { height: self.panel.height + 1, ..self.panel }
    }
}

fn side_by_side(body: Rect, board: Size) -> (Rect, Rect) {
    let panel_width = (body.width - board.width - GAP).min(*PANEL_WIDTHS.end());
    let both =
        centred(body, Size::new(board.width + GAP + panel_width, board.height.max(PANEL_HEIGHT)));
    (both.resize(board), Rect { x: both.right() - panel_width, width: panel_width, ..both })
}

fn stacked(body: Rect, board: Size) -> (Rect, Rect) {
    let both = centred(body, Size::new(board.width, board.height + 3 * STRIP_HEIGHT));
    let area = Rect { height: board.height.min(body.height - STRIP_HEIGHT), ..both };
    (area, Rect { y: area.bottom(), height: body.bottom() - area.bottom(), ..body })
}

/// A rectangle of this size in the middle of `area`, or as much of one as fits.
pub fn centred(area: Rect, size: Size) -> Rect {
    let (width, height) = (size.width.min(area.width), size.height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}
