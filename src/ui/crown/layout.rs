//! Where the parts of the table go.

use ratatui::layout::{Constraint, Layout, Rect, Size};

use super::market;
use crate::ui::layout::{centred, take_last_rows, take_rows};

/// The room that the whole table needs, which an 80×24 window has.
const SMALLEST: Size = Size::new(76, 21);
const LARGEST: Size = Size::new(160, 48);
/// From this size on, the market is cards.
const ROOMY: Size = Size::new(
    54 + market::COLUMNS * market::LEAST_CARD_WIDTH,
    5 + market::ROWS * market::LEAST_CARD_HEIGHT,
);

pub struct Places {
    pub players: Rect,
    /// For an announcement. It may have no height.
    pub banner: Rect,
    /// All that is under those, for the princesses to take.
    pub table: Rect,
    pub market: Rect,
    pub chain: Rect,
    pub hand: Rect,
    pub note: Rect,
    /// It has no height unless the market is cards.
    pub log: Rect,
}

impl Places {
    /// `note_lines` gives the number of lines that the note takes at a width.
    pub fn new(
        body: Rect,
        players: u16,
        has_banner: bool,
        note_lines: impl Fn(u16) -> u16,
    ) -> Option<Self> {
        if body.width < SMALLEST.width || body.height < SMALLEST.height {
            return None;
        }
        let is_roomy = body.width >= ROOMY.width && body.height >= ROOMY.height;
        let mut table = centred(body, if is_roomy { LARGEST } else { Size::new(110, 32) });
        let gap = u16::from(table.height >= 26);
        let margin = u16::from(table.height > ROOMY.height + 2);
        take_rows(&mut table, margin);
        let players = take_rows(&mut table, players);
        let banner = take_rows(&mut table, u16::from(has_banner || players.height < 4 || gap > 0));

        let market_width = if is_roomy {
            (table.width / 2).max(market::COLUMNS * market::LEAST_CARD_WIDTH)
        } else {
            (table.width * 2 / 5 + 1).min(42)
        };
        let [mut chain, market] =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(market_width)])
                .spacing(1 + gap)
                .areas(table);
        let log = take_last_rows(&mut chain, if is_roomy { table.height - 27 } else { 0 }.min(9));
        let note_height = note_lines(chain.width).max(2 + gap) + u16::from(is_roomy);
        let note = take_last_rows(&mut chain, note_height);
        take_last_rows(&mut chain, gap);
        let hand_height = (chain.height / 2 + 1).clamp(7, 12);
        let hand = take_last_rows(&mut chain, hand_height);
        Some(Self { players, banner, table, market, chain, hand, note, log })
    }
}
