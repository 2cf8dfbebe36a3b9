//! What the pages that start something have in common.

use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::text::Line;

use crate::app::Command;
use crate::app::shortcut::START;
use crate::text::Msg;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{centred, take_last_rows};

const DETAILS_WIDTHS: [u16; 2] = [28, 38];
const LEAST_PICTURE: Size = Size::new(22, 11);

/// A list on the left, and a panel about its chosen row on the right.
pub struct Halves {
    pub list: Rect,
    pub picture: Option<Rect>,
    pub details: Rect,
}

impl Halves {
    /// Draws the panel, unless the window is too small for both halves.
    pub fn draw(canvas: &mut Canvas, area: Rect, list_width: u16) -> Option<Self> {
        use Constraint::{Fill, Length};
        let [least, most] = DETAILS_WIDTHS;
        if area.width < list_width + least + 3 || area.height < 11 {
            return None;
        }
        let [list, panel] =
            Layout::horizontal([Length(list_width), Fill(1)]).spacing(1).areas(area);
        canvas.panel(panel);
        let inside = panel.inner(Margin::new(if panel.width > 80 { 3 } else { 1 }, 1));
        if inside.width < LEAST_PICTURE.width + 1 + least || inside.height < LEAST_PICTURE.height {
            return Some(Self { list, picture: None, details: inside });
        }
        let details_width = (inside.width * 2 / 5).clamp(least, most);
        let [picture, details] =
            Layout::horizontal([Fill(1), Length(details_width)]).spacing(1).areas(inside);
        Some(Self {
            list,
            picture: Some(picture),
            details: centred(details, Size::new(details.width, 19)),
        })
    }
}

/// Cuts the button off the bottom of `room`.
pub fn draw_start_button(canvas: &mut Canvas, room: &mut Rect) {
    let height = if room.height >= 18 { 3 } else { 1 };
    let (area, fill) = (
        take_last_rows(room, height).inner(Margin::new(1, 0)),
        canvas.theme.fill(canvas.theme.accent),
    );
    if area.height == 3 {
        canvas.slab(area, fill);
    }
    let label = Line::styled(canvas.text.say(Msg::Start), fill.bold()).centered();
    canvas.put(centred(area, Size::new(area.width, 1)), label);
    canvas.clickable(area, Command::Shortcut(START));
}
