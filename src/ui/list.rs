//! The one list that scrolls.

use std::ops::Range;

use ratatui::layout::Rect;

use super::canvas::Canvas;

pub struct List {
    /// Under this name its place is remembered, so that it moves only when the cursor leaves it.
    pub name: &'static str,
    pub length: usize,
    pub selected: usize,
    pub row_height: u16,
}

impl List {
    pub fn new(name: &'static str, length: usize, selected: usize) -> Self {
        Self { name, length, selected, row_height: 1 }
    }

    /// Has `draw_row` draw the first line of each row in sight, and returns which were drawn.
    /// ratatui's list would need every row made first, and the history can have a million.
    pub fn draw(
        self,
        canvas: &mut Canvas,
        area: Rect,
        mut draw_row: impl FnMut(&mut Canvas, Rect, usize),
    ) -> Range<usize> {
        let rows_in_sight = usize::from(area.height / self.row_height);
        let remembered = canvas.memory.scrolls.entry(self.name).or_default();
        let first = self.first_shown(*remembered, rows_in_sight);
        *remembered = first;
        let shown = first..self.length.min(first + rows_in_sight);
        let first_lines = area.rows().step_by(self.row_height.into());
        for (index, line) in shown.clone().zip(first_lines) {
            draw_row(canvas, line, index);
        }
        shown
    }

    /// The row nearest to `before` to start at, so that the selected row is in sight and no room
    /// is wasted after the last.
    fn first_shown(&self, before: usize, rows_in_sight: usize) -> usize {
        let earliest = (self.selected + 1).saturating_sub(rows_in_sight);
        let latest = self.selected.min(self.length.saturating_sub(rows_in_sight));
        before.min(latest).max(earliest)
    }
}
