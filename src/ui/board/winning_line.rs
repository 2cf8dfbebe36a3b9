//! The light that sweeps along a winning line.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::lattice::Lattice;
use super::picture::BoardPicture;
use crate::ui::canvas::Canvas;
use crate::ui::motion;

const LIT_TINT: f32 = 0.36;

pub struct WinningLine {
    /// The cells or small boards that make the line. There are none if nobody has won.
    areas: Vec<Rect>,
    /// The part of the screen that the light has reached.
    swept: Rect,
}

impl WinningLine {
    pub fn of_cells(canvas: &mut Canvas, lattice: Lattice, picture: &BoardPicture) -> Self {
        let cells = lattice.cells().filter(|&(spot, _)| picture.position.is_in_line(spot));
        Self::through(canvas, picture, cells.map(|(_, area)| area).collect())
    }

    /// The light runs down an upright line, and to the right along any other.
    pub fn through(canvas: &mut Canvas, picture: &BoardPicture, areas: Vec<Rect>) -> Self {
        let Some(whole) = areas.iter().copied().reduce(Rect::union) else {
            return Self { areas, swept: Rect::ZERO };
        };
        let progress = canvas.motion.progress(picture.moved_at, motion::WINNING_LINE);
        let part_of = |length: u16| (f32::from(length) * progress).ceil() as u16;
        let is_upright = areas.iter().all(|area| area.x == whole.x);
        let swept = if is_upright {
            Rect { height: part_of(whole.height), ..whole }
        } else {
            Rect { width: part_of(whole.width), ..whole }
        };
        Self { areas, swept }
    }

    pub fn contains(&self, area: Rect) -> bool {
        self.areas.contains(&area)
    }

    /// Whether there is a line, and this area is no part of it.
    pub fn leaves_out(&self, area: Rect) -> bool {
        !self.areas.is_empty() && !self.contains(area)
    }

    /// Whether there is a line, and the light has set out along it.
    pub fn is_shining(&self) -> bool {
        !self.swept.is_empty()
    }

    /// Whether an area is in the line, and the light has reached it.
    pub fn has_reached(&self, area: Rect) -> bool {
        self.contains(area) && self.swept.intersects(area)
    }

    /// Lights as much of an area as has been swept, if it is in the line. Returns where its mark
    /// must change colour.
    pub fn light(&self, canvas: &mut Canvas, area: Rect, colour: Style) -> Rect {
        if !self.contains(area) {
            return Rect::ZERO;
        }
        let theme = canvas.theme;
        let lit = self.swept.intersection(area);
        // A mark as tall as its cell would cut a solid fill to pieces.
        let mark_fills_cell = matches!(area.height, 2 | 3);
        if mark_fills_cell && !theme.is_flat() {
            canvas.paint(lit, theme.tint(colour, LIT_TINT));
            return Rect::ZERO;
        }
        canvas.paint(lit, theme.fill(colour));
        lit
    }
}
