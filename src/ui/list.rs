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
        let height = usize::from(area.height / self.row_height);
        let first = canvas.memory.scrolls.entry(self.name).or_default();
        *first = (*first).min(self.selected).min(self.length.saturating_sub(height));
        *first = (*first).max((self.selected + 1).saturating_sub(height));
        let shown = *first..self.length.min(*first + height);
        for (index, row) in shown.clone().zip(area.rows().step_by(self.row_height.into())) {
            draw_row(canvas, row, index);
        }
        shown
    }
}
