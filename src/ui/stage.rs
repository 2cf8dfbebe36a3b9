//! Where a board and its companions go in a window of any size.

use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};

use super::board::{CellStyle, Lattice};
use super::layout::{MINIMUM, centred};
use crate::boards::{Rules, Spot};

/// The smallest window for Ultimate. Its cells mean nothing without the gutters between the small
/// boards, so it cannot scroll.
const ULTIMATE_MINIMUM: Size = Size::new(31, 18);

const LEAST_CARD_WIDTH: u16 = 14;
const MOST_CARD_WIDTH: u16 = 26;
/// A card that is wider than this has no more columns than the board has rows.
const MODEST_CARD_WIDTH: u16 = 16;
const LEAST_CARD_HEIGHT: u16 = 11;

const LEAST_PANEL_WIDTH: u16 = 22;
const MOST_PANEL_WIDTH: u16 = 44;
/// A small board would leave a panel of its own height too short for its text.
const PANEL_HEIGHT: u16 = 18;
const PANEL_GAP: u16 = 2;
const WIDE_PANEL_GAP: u16 = 4;

/// The rows kept under the board, for the coach and the banner.
const FOOTER_HEIGHT: u16 = 2;
/// A body with fewer rows than this has neither cards nor a panel.
const LEAST_HEIGHT_FOR_COMPANIONS: u16 = 13;
/// A body of this height or more can spare some rows for a margin and a taller banner.
const TALL_BODY: u16 = 32;
const SPARED_ROWS: u16 = 2;
/// A board of this [scale](CellStyle::scale) or more counts as large.
const LARGE_SCALE: u16 = 3;

#[derive(Clone, Copy, Debug)]
pub struct Stage {
    pub lattice: Lattice,
    pub beside: Beside,
    /// The rows from the bottom of the board to the status bar.
    pub footer: Rect,
}

/// What there is room for beside the board.
#[derive(Clone, Copy, Debug)]
pub enum Beside {
    /// A card on the left, and one on the right.
    Cards([Rect; 2]),
    Panel(Rect),
    Nothing,
}

/// The smallest window that a game can be played in.
pub fn least_size(rules: Rules) -> Size {
    if rules.is_ultimate() { ULTIMATE_MINIMUM } else { MINIMUM }
}

impl Stage {
    /// The stage of a game. Small stones leave more room than two cards can fill, and get a panel.
    /// So does Ultimate, whose tips need the room.
    pub fn for_play(body: Rect, rules: Rules, focus: Spot) -> Self {
        if rules.is_ultimate() {
            return Self::with_panel(body, rules, focus);
        }
        let between_cards = Self::between_cards(body, rules, focus);
        let has_cards = matches!(between_cards.beside, Beside::Cards(_));
        let has_large_cells = between_cards.lattice.style.scale() > 0;
        if !rules.has_stones() || (has_cards && has_large_cells) {
            between_cards
        } else {
            Self::with_panel(body, rules, focus)
        }
    }

    /// The board in the middle, with a card on each side if there is room.
    fn between_cards(body: Rect, rules: Rules, focus: Spot) -> Self {
        let card_and_gap = LEAST_CARD_WIDTH + 1;
        let room = Size::new(body.width.saturating_sub(2 * card_and_gap), height_for_board(body));
        let Some(style) = style_beside_companions(body, rules, room) else {
            return Self::alone(body, rules, focus);
        };
        let board = above_footer(body, style.size(rules));
        let lattice = Lattice::new(rules, style, board, focus);
        Self::new(body, lattice, Beside::Cards(cards_beside(body, board)))
    }

    /// The board with a panel on its right, if there is room.
    pub fn with_panel(body: Rect, rules: Rules, focus: Spot) -> Self {
        let width = body.width.saturating_sub(LEAST_PANEL_WIDTH + PANEL_GAP);
        let style_within = |height| style_beside_companions(body, rules, Size::new(width, height));
        // Only a board that could not otherwise be shown whole takes the footer's rows.
        let style = style_within(height_for_board(body)).or_else(|| style_within(body.height));
        let Some(style) = style else {
            return Self::alone(body, rules, focus);
        };
        let size = style.size(rules);
        let panel_height = PANEL_HEIGHT.min(body.height - FOOTER_HEIGHT);
        let both = above_footer(body, Size::new(body.width, size.height.max(panel_height)));
        let is_wide = body.width > size.width + MOST_PANEL_WIDTH + 2 * WIDE_PANEL_GAP;
        let widths = [Constraint::Length(size.width), Constraint::Max(MOST_PANEL_WIDTH)];
        let [board, panel] = Layout::horizontal(widths)
            .flex(Flex::Center)
            .spacing(if is_wide { WIDE_PANEL_GAP } else { PANEL_GAP })
            .areas(both);
        let lattice = Lattice::new(rules, style, centred(board, size), focus);
        Self::new(body, lattice, Beside::Panel(panel))
    }

    /// The board by itself. If it cannot be shown whole, the part around `focus` is.
    fn alone(body: Rect, rules: Rules, focus: Spot) -> Self {
        let room = room_when_alone(body);
        let style = CellStyle::largest(rules, room).unwrap_or(CellStyle::SMALLEST);
        let size = style.size(rules);
        // The footer has to say what the cards would have said, so it gets more rows if it can.
        let with_footer = centred(body, Size::new(size.width, size.height + 3 * FOOTER_HEIGHT));
        let board = Rect { height: size.height.min(room.height), ..with_footer };
        Self::new(body, Lattice::new(rules, style, board, focus), Beside::Nothing)
    }

    fn new(body: Rect, lattice: Lattice, beside: Beside) -> Self {
        let board_bottom = lattice.area.bottom();
        let y = match beside {
            Beside::Cards([other, _]) | Beside::Panel(other) => board_bottom.max(other.bottom()),
            Beside::Nothing => board_bottom,
        };
        Self { lattice, beside, footer: Rect { y, height: body.bottom() - y, ..body } }
    }

    /// The footer and the status bar's row too, for words that must be read.
    pub fn footer_with_status_row(self) -> Rect {
        Rect { height: self.footer.height + 1, ..self.footer }
    }
}

/// The places of the left and the right card, level with the middle of the board.
fn cards_beside(body: Rect, board: Rect) -> [Rect; 2] {
    let side = (body.width - board.width) / 2;
    let gap = (side / 8).max(1);
    let outer_margin = if side > LEAST_CARD_WIDTH + 2 { 1 } else { 0 };
    let widest = board.height.clamp(MODEST_CARD_WIDTH, MOST_CARD_WIDTH);
    let width = (side - gap - outer_margin).min(widest);
    let even_width = width - width % 2;
    let height = (even_width * 3 / 4).max(LEAST_CARD_HEIGHT);
    let y = (board.y + board.height / 2).saturating_sub(height / 2);
    let card_at = |x| Rect::new(x, y, even_width, height).clamp(body);
    [card_at(board.left() - gap - even_width), card_at(board.right() + gap)]
}

fn height_for_board(body: Rect) -> u16 {
    let spared = if body.height >= TALL_BODY { SPARED_ROWS } else { 0 };
    body.height - FOOTER_HEIGHT - spared
}

fn room_when_alone(body: Rect) -> Size {
    Size::new(body.width, body.height - FOOTER_HEIGHT)
}

/// The largest board that fits the `room` that cards or a panel leave. There is none if they would
/// shrink a large board to half its size or less.
fn style_beside_companions(body: Rect, rules: Rules, room: Size) -> Option<CellStyle> {
    if body.height < LEAST_HEIGHT_FOR_COMPANIONS {
        return None;
    }
    let style = CellStyle::largest(rules, room)?;
    if let Some(alone) = CellStyle::largest(rules, room_when_alone(body))
        && alone.scale() >= LARGE_SCALE
        && 2 * style.scale() <= alone.scale()
    {
        return None;
    }
    Some(style)
}

/// A rectangle in the middle of what the footer leaves. One that is too tall takes from the footer.
fn above_footer(body: Rect, size: Size) -> Rect {
    let height = (body.height - FOOTER_HEIGHT).max(size.height);
    centred(Rect { height, ..body }, size)
}
