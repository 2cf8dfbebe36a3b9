//! The ways to move through something long.

/// How far a page key moves a cursor, where no page of text gives the measure.
const ROWS_PER_LEAP: isize = 10;

/// Each goes up with -1, and down with 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scroll {
    Wheel(isize),
    Page(isize),
    End(isize),
}

impl Scroll {
    /// Where it takes a cursor in a list whose rows are numbered up to `last`.
    pub fn of_cursor(self, row: usize, last: usize) -> usize {
        self.by(row, 1, ROWS_PER_LEAP).min(last)
    }

    pub(super) fn by(self, row: usize, notch: isize, page: isize) -> usize {
        row.saturating_add_signed(match self {
            Self::Wheel(sign) => sign * notch,
            Self::Page(sign) => sign * page,
            Self::End(sign) => sign * isize::MAX,
        })
    }
}
