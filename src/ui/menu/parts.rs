//! The layouts and the pieces that several of the menu's pages share.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::text::Line;

use crate::app::Command;
use crate::app::shortcut::START;
use crate::text::Msg;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{centred, middle_row, take_last_rows};
use crate::ui::sentence::Sentence;

/// The margin that keeps words off the edges of a panel.
pub const INDENT: Margin = Margin::new(1, 0);
/// A page with more columns than this gives its list more room.
pub const WIDE_PAGE: u16 = 90;
/// A page needs this height to show a board beside its rows.
pub const HEIGHT_FOR_BOARD: u16 = 13;

const GAP: u16 = 1;
const WIDEST_DETAILS: u16 = 38;
const TALLEST_DETAILS: u16 = 19;
const LEAST_PICTURE: Size = Size::new(22, 11);
const LOWEST_PANEL: u16 = 11;
/// A panel with more columns than this has wider margins.
const WIDE_PANEL: u16 = 80;

const TALL_BUTTON: u16 = 3;
const HEIGHT_FOR_TALL_BUTTON: u16 = 18;

/// A list on the left, and a panel about its chosen row on the right.
pub struct Halves {
    pub list: Rect,
    pub picture: Option<Rect>,
    pub details: Rect,
}

impl Halves {
    /// Draws the panel, unless the window is too small for both halves.
    pub fn draw(
        canvas: &mut Canvas,
        area: Rect,
        list_width: u16,
        narrowest_details: u16,
    ) -> Option<Self> {
        // The smallest panel holds the details, with a column of margin at each side.
        let narrowest_panel = narrowest_details + 2;
        if area.width < list_width + GAP + narrowest_panel || area.height < LOWEST_PANEL {
            return None;
        }
        let [list, panel] =
            Layout::horizontal([Length(list_width), Fill(1)]).spacing(GAP).areas(area);
        canvas.panel(panel);
        let side_margin = if panel.width > WIDE_PANEL { 3 } else { 1 };
        let inside = panel.inner(Margin::new(side_margin, 1));
        let has_picture = inside.width >= LEAST_PICTURE.width + GAP + narrowest_details
            && inside.height >= LEAST_PICTURE.height;
        if !has_picture {
            return Some(Self { list, picture: None, details: inside });
        }
        let details_width = (inside.width * 2 / 5).clamp(narrowest_details, WIDEST_DETAILS);
        let [picture, details] =
            Layout::horizontal([Fill(1), Length(details_width)]).spacing(GAP).areas(inside);
        let details = centred(details, Size::new(details.width, TALLEST_DETAILS));
        Some(Self { list, picture: Some(picture), details })
    }
}

/// A panel of options on the left, and room for a board on the right.
pub struct PanelAndBoard {
    pub panel: Rect,
    pub board: Rect,
}

impl PanelAndBoard {
    /// Divides `area`, unless it is too small for both. `beside_panel` is the least width of the
    /// board together with the gap before it.
    pub fn divide(area: Rect, narrowest_panel: u16, beside_panel: u16) -> Option<Self> {
        if area.width < narrowest_panel + beside_panel || area.height < HEIGHT_FOR_BOARD {
            return None;
        }
        let panel_width = narrowest_panel.max(area.width * 2 / 5);
        let [panel, board] =
            Layout::horizontal([Length(panel_width), Fill(1)]).spacing(2 * GAP).areas(area);
        Some(Self { panel, board })
    }
}

/// Cuts the button off the bottom of `room`.
pub fn draw_start_button(canvas: &mut Canvas, room: &mut Rect) {
    let height = if room.height >= HEIGHT_FOR_TALL_BUTTON { TALL_BUTTON } else { 1 };
    let button = take_last_rows(room, height).inner(INDENT);
    let fill = canvas.theme.fill(canvas.theme.accent);
    if button.height == TALL_BUTTON {
        canvas.slab(button, fill);
    }
    let label = Line::styled(canvas.text.say(Msg::Start), fill.bold()).centered();
    canvas.put(middle_row(button), label);
    canvas.clickable(button, Command::Shortcut(START));
}

/// Draws the words that explain the row under the cursor.
pub fn draw_explanation(canvas: &mut Canvas, area: Rect, words: &str) {
    let area = area.inner(INDENT);
    let lines = Sentence::new(words.to_owned(), canvas.theme.faint).lines(area.width);
    canvas.paragraph(area, lines);
}

/// A row's name, after a pointer if the cursor is on it.
pub fn with_pointer(canvas: &Canvas, name: &str, is_selected: bool) -> String {
    let sign = if is_selected { canvas.glyphs.pointer } else { " " };
    format!("{sign} {name}")
}
