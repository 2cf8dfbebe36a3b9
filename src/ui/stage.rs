//! Where a board and its companions go in a window of any size.

use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};

use super::board::{CellStyle, Lattice};
use super::layout::{MINIMUM, centred};
use crate::boards::rules::Goal;
use crate::boards::{Rules, Spot};

const CARD_WIDTHS: [u16; 2] = [14, 26];
const PANEL_WIDTHS: [u16; 2] = [22, 44];
/// A small board would leave a panel of its own height too short for its text.
const PANEL_HEIGHT: u16 = 18;
/// The rows kept under the board, for the coach and the banner.
const FOOTER_HEIGHT: u16 = 2;

#[derive(Clone, Copy, Debug)]
pub struct Stage {
    pub lattice: Lattice,
    pub beside: Beside,
    /// From the bottom of the board to the status bar.
    pub footer: Rect,
}

/// What there is room for beside the board.
#[derive(Clone, Copy, Debug)]
pub enum Beside {
    /// A card on each side.
    Cards([Rect; 2]),
    Panel(Rect),
    Nothing,
}

pub fn least_size(rules: Rules) -> Size {
    match rules.goal() {
        // They mean nothing without the lines between them, so they cannot scroll.
        Goal::SmallBoards => Size::new(31, 18),
        Goal::Line(_) | Goal::AvoidLine(_) => MINIMUM,
    }
}

impl Stage {
    /// For playing. Small stones leave more room than two cards can fill, and get a panel.
    pub fn for_play(body: Rect, rules: Rules, focus: Spot) -> Self {
        let between_cards = Self::between_cards(body, rules, focus);
        let has_large_stones = matches!(between_cards.beside, Beside::Cards(_))
            && between_cards.lattice.style.scale() > 0;
        if rules.has_stones() && !has_large_stones {
            Self::with_panel(body, rules, focus)
        } else {
            between_cards
        }
    }

    /// The board in the middle. If it cannot be shown whole, the part around `focus` is.
    fn between_cards(body: Rect, rules: Rules, focus: Spot) -> Self {
        let [least, most] = CARD_WIDTHS;
        let room = Size::new(body.width.saturating_sub(2 * (least + 1)), height_for_board(body));
        let Some(style) = largest_within(body, rules, room).filter(|_| body.height >= 13) else {
            return Self::alone(body, rules, focus);
        };
        let board = placed(body, style.size(rules));
        let side = (body.width - board.width) / 2;
        let gap = (side / 8).max(1);
        let width =
            (side - gap - u16::from(side > least + 2)).min(most).min(board.height.max(16)) & !1;
        let height = (width * 3 / 4).max(11);
        let y = (board.y + board.height / 2).saturating_sub(height / 2);
        let cards = [board.x - gap - width, board.right() + gap]
            .map(|x| Rect::new(x, y, width, height).clamp(body));
        Self::new(body, Lattice::new(rules, style, board, focus), Beside::Cards(cards), cards[0])
    }

    /// The board with a panel on its right.
    pub fn with_panel(body: Rect, rules: Rules, focus: Spot) -> Self {
        let [least, most] = PANEL_WIDTHS;
        let width = body.width.saturating_sub(least + 2);
        // Only a board that could not otherwise be shown whole takes the footer's rows.
        let mut heights = [height_for_board(body), body.height].into_iter();
        let style =
            heights.find_map(|height| largest_within(body, rules, Size::new(width, height)));
        let Some(style) = style.filter(|_| body.height >= 13) else {
            return Self::alone(body, rules, focus);
        };
        let size = style.size(rules);
        let height = size.height.max(PANEL_HEIGHT.min(body.height - FOOTER_HEIGHT));
        let [board, panel] =
            Layout::horizontal([Constraint::Length(size.width), Constraint::Max(most)])
                .flex(Flex::Center)
                .spacing(if body.width > size.width + most + 8 { 4 } else { 2 })
                .areas(placed(body, Size::new(body.width, height)));
        let lattice = Lattice::new(rules, style, centred(board, size), focus);
        Self::new(body, lattice, Beside::Panel(panel), panel)
    }

    fn alone(body: Rect, rules: Rules, focus: Spot) -> Self {
        let room = Size::new(body.width, body.height - FOOTER_HEIGHT);
        let style = CellStyle::largest(rules, room).unwrap_or(CellStyle::SMALLEST);
        let size = style.size(rules);
        let both = centred(body, Size::new(size.width, size.height + 3 * FOOTER_HEIGHT));
        let board = Rect { height: size.height.min(room.height), ..both };
        Self::new(body, Lattice::new(rules, style, board, focus), Beside::Nothing, board)
    }

    fn new(body: Rect, lattice: Lattice, beside: Beside, neighbour: Rect) -> Self {
        let y = lattice.area.bottom().max(neighbour.bottom());
        Self { lattice, beside, footer: Rect { y, height: body.bottom() - y, ..body } }
    }

    /// The footer and the status bar's row too, for words that must be read.
    pub fn footer_with_status_row(self) -> Rect {
        Rect { height: self.footer.height + 1, ..self.footer }
    }
}

/// A tall window can spare a margin, and a taller banner.
fn height_for_board(body: Rect) -> u16 {
    body.height - FOOTER_HEIGHT - if body.height >= 32 { 2 } else { 0 }
}

/// The largest board that fits `room`, unless that is half the size or less of a large board that
/// would fit without cards or a panel.
fn largest_within(body: Rect, rules: Rules, room: Size) -> Option<CellStyle> {
    let alone = CellStyle::largest(rules, Size::new(body.width, body.height - FOOTER_HEIGHT));
    CellStyle::largest(rules, room).filter(|style| {
        alone.is_none_or(|alone| alone.scale() < 3 || style.scale() * 2 > alone.scale())
    })
}

/// In the middle of what the footer leaves.
fn placed(body: Rect, size: Size) -> Rect {
    centred(Rect { height: (body.height - FOOTER_HEIGHT).max(size.height), ..body }, size)
}
