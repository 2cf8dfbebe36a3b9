//! The ways to move through a board, a list or a page.

use super::key::Direction;

/// A page key moves a cursor by this many rows, where no page of text gives the measure.
const ROWS_PER_LEAP: usize = 10;

/// What the arrows, the page keys and the wheel ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Navigation {
    Step(Direction),
    Scroll(Scroll),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scroll {
    Notch(Toward),
    Page(Toward),
    AllTheWay(Toward),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Toward {
    Top,
    Bottom,
}

impl Navigation {
    pub(super) const ALL: [Self; 10] = [
        Self::Step(Direction::Up),
        Self::Step(Direction::Down),
        Self::Step(Direction::Left),
        Self::Step(Direction::Right),
        Self::Scroll(Scroll::Notch(Toward::Top)),
        Self::Scroll(Scroll::Notch(Toward::Bottom)),
        Self::Scroll(Scroll::Page(Toward::Top)),
        Self::Scroll(Scroll::Page(Toward::Bottom)),
        Self::Scroll(Scroll::AllTheWay(Toward::Top)),
        Self::Scroll(Scroll::AllTheWay(Toward::Bottom)),
    ];

    /// Where it leads in a sequence whose items are numbered up to `last`.
    pub fn through_sequence(self, item: usize, last: usize) -> usize {
        match self {
            Self::Step(direction) => item.saturating_add_signed(direction.along()).min(last),
            Self::Scroll(scroll) => scroll.of_cursor(item, last),
        }
    }

    /// Where it leads in a list of so many rows, in which up and down go round at the ends.
    pub fn round_list(self, row: usize, rows: usize) -> usize {
        match self {
            Self::Step(direction) => (row + rows).saturating_add_signed(direction.rows()) % rows,
            Self::Scroll(scroll) => scroll.of_cursor(row, rows - 1),
        }
    }
}

impl Scroll {
    /// Where it takes a cursor in a list whose rows are numbered up to `last`.
    pub fn of_cursor(self, row: usize, last: usize) -> usize {
        self.from(row, 1, ROWS_PER_LEAP).min(last)
    }

    /// Where it leads from `row`, if a notch and a page have so many rows.
    pub fn from(self, row: usize, notch: usize, page: usize) -> usize {
        let (toward, rows) = match self {
            Self::Notch(toward) => (toward, notch),
            Self::Page(toward) => (toward, page),
            Self::AllTheWay(toward) => (toward, usize::MAX),
        };
        match toward {
            Toward::Top => row.saturating_sub(rows),
            Toward::Bottom => row.saturating_add(rows),
        }
    }
}
