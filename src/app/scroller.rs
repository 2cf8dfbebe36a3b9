//! The place in a page of text.

use super::keys::Navigation;

/// A notch of the wheel scrolls this many rows of text.
const ROWS_PER_NOTCH: usize = 3;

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
    /// Up and down scroll by a row, and left and right by a page.
    pub(super) fn navigate(&mut self, navigation: Navigation) {
        // A page keeps one row in sight, so that the reader does not lose the place.
        let page = self.extent.shown.saturating_sub(1).max(1);
        self.first_row = match navigation {
            Navigation::Step(direction) => {
                let rows = direction.rows() + direction.columns() * page as isize;
                self.first_row.saturating_add_signed(rows)
            }
            Navigation::Scroll(scroll) => scroll.from(self.first_row, ROWS_PER_NOTCH, page),
        };
    }

    pub(super) fn can_scroll(&self) -> bool {
        self.extent.hidden > 0
    }

    pub(super) fn fit(&mut self, extent: Extent) {
        self.first_row = self.first_row.min(extent.hidden);
        self.extent = extent;
    }
}
