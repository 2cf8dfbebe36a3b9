//! Helpers for dividing rectangles.

use ratatui::layout::{Rect, Size};

/// The smallest window that can be played in.
pub const MINIMUM: Size = Size::new(30, 12);

/// Whether something of this size fits in `area`.
pub fn holds(area: Rect, size: Size) -> bool {
    area.width >= size.width && area.height >= size.height
}

/// A rectangle of this size in the middle of `area`, or as much of one as fits.
pub fn centred(area: Rect, size: Size) -> Rect {
    let width = size.width.min(area.width);
    let height = size.height.min(area.height);
    let x = area.x + (area.width - width) / 2;
    let y = area.y + (area.height - height) / 2;
    Rect::new(x, y, width, height)
}

pub fn middle_cell(area: Rect) -> Rect {
    centred(area, Size::new(1, 1))
}

pub fn middle_row(area: Rect) -> Rect {
    centred(area, Size::new(area.width, 1))
}

/// Cuts rows off the top of `area`, and returns them.
pub fn take_rows(area: &mut Rect, rows: u16) -> Rect {
    let taken = Rect { height: rows.min(area.height), ..*area };
    area.y = taken.bottom();
    area.height -= taken.height;
    taken
}

/// Cuts rows off the bottom of `area`, and returns them.
pub fn take_last_rows(area: &mut Rect, rows: u16) -> Rect {
    let height = rows.min(area.height);
    area.height -= height;
    Rect { y: area.bottom(), height, ..*area }
}
