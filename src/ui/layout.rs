//! Where the board and its companion go in a window of any size.

use ratatui::layout::{Rect, Size};

use crate::tictactoe::Cell;

/// The smallest window that can be played in.
pub const MINIMUM: Size = Size::new(30, 12);

const PANEL_WIDTHS: std::ops::RangeInclusive<u16> = 26..=40;
const GAP: u16 = 3;
/// The rows kept under the board when the panel cannot go beside it.
const STRIP_HEIGHT: u16 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stage {
    pub grid: Grid,
    pub panel: Rect,
    /// Whether the panel is beside the board. If not, it is a strip under it.
    pub is_wide: bool,
}

/// Three by three cells that share their border lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub area: Rect,
    /// The room inside one cell.
    pub cell: Size,
}

impl Stage {
    pub fn new(body: Rect) -> Self {
        let beside =
            largest_cell(body.width.saturating_sub(PANEL_WIDTHS.start() + GAP), body.height);
        let above = largest_cell(body.width, body.height.saturating_sub(STRIP_HEIGHT));
        match (beside, above) {
            // The full panel is worth a somewhat smaller board, but not one without large marks.
            (Some(beside), Some(above)) if beside.height * 2 > above.height => {
                Self::wide(body, beside)
            }
            (_, above) => Self::narrow(body, above.unwrap_or(cell_of_height(1))),
        }
    }

    /// The strip under the board, and the status bar's row too, for words that must be read.
    pub fn strip_with_status_row(self) -> Rect {
        Rect { height: self.panel.height + 1, ..self.panel }
    }

    fn wide(body: Rect, cell: Size) -> Self {
        let board = board_size(cell);
        let panel_width = (body.width - board.width - GAP).min(*PANEL_WIDTHS.end());
        let both = centred(body, Size::new(board.width + GAP + panel_width, board.height));
        // A small board would leave its panel too short for its text.
        let panel_height = body.bottom().min(both.y + board.height.max(19)) - both.y;
        Self {
            grid: Grid { area: both.resize(board), cell },
            panel: Rect::new(both.right() - panel_width, both.y, panel_width, panel_height),
            is_wide: true,
        }
    }

    fn narrow(body: Rect, cell: Size) -> Self {
        let board = board_size(cell);
        let both = centred(body, Size::new(board.width, board.height + 3 * STRIP_HEIGHT));
        let area = both.resize(board).intersection(body);
        let panel = Rect { y: area.bottom(), height: body.bottom() - area.bottom(), ..body };
        Self { grid: Grid { area, cell }, panel, is_wide: false }
    }
}

impl Grid {
    /// A cell with the lines around it.
    pub fn outline(self, cell: Cell) -> Rect {
        let x = self.area.x + cell.column() as u16 * (self.cell.width + 1);
        let y = self.area.y + cell.row() as u16 * (self.cell.height + 1);
        Rect::new(x, y, self.cell.width + 2, self.cell.height + 2)
    }
}

/// A rectangle of this size in the middle of `area`, or as much of one as fits.
pub fn centred(area: Rect, size: Size) -> Rect {
    let (width, height) = (size.width.min(area.width), size.height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

fn largest_cell(width: u16, height: u16) -> Option<Size> {
    // In a cell of 2 or 4 rows, no mark can be centred.
    let heights = (1..=height / 3).rev().filter(|height| ![2, 4].contains(height));
    heights.map(cell_of_height).find(|&cell| {
        let board = board_size(cell);
        board.width <= width && board.height <= height
    })
}

/// Square to the eye, but never too narrow for a key beside the mark.
fn cell_of_height(height: u16) -> Size {
    let width = match height {
        1 => 7,
        3 => 10,
        _ => 2 * height + 2,
    };
    Size::new(width, height)
}

fn board_size(cell: Size) -> Size {
    Size::new(
        cell.width.saturating_mul(3).saturating_add(4),
        cell.height.saturating_mul(3).saturating_add(4),
    )
}
