//! The place in a page of text.

use super::command::Command;

/// The rows of text that a notch of the wheel scrolls.
const ROWS_PER_NOTCH: isize = 3;

/// How much of a page of text the last frame showed. Only drawing can know that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Extent {
    pub shown: usize,
    pub hidden: usize,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Scroller {
    pub first_row: usize,
    extent: Extent,
}

impl Scroller {
    pub(super) fn handle(&mut self, command: Command) {
        // A page key keeps one row in sight, so that the reader does not lose the place.
        let page = self.extent.shown.saturating_sub(1).max(1) as isize;
        self.first_row = match command {
            Command::Move(direction) => {
                self.first_row.saturating_add_signed(direction.rows() + page * direction.columns())
            }
            Command::Scroll(scroll) => scroll.by(self.first_row, ROWS_PER_NOTCH, page),
            _ => self.first_row,
        };
    }

    pub(super) fn fit(&mut self, extent: Extent) {
        (self.first_row, self.extent) = (self.first_row.min(extent.hidden), extent);
    }
}
