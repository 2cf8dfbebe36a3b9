//! Where the parts of the table go.

use ratatui::layout::{Constraint, Layout, Rect, Size};

use super::market;
use crate::ui::layout::{centred, holds, take_last_rows, take_rows};

/// The room that the whole table needs, which an 80×24 window has.
const SMALLEST: Size = Size::new(76, 21);
/// The most room that the table takes while the market is rows.
const LARGEST_WITH_ROWS: Size = Size::new(110, 32);
/// What the rest of the table needs beside and above a market of cards.
const AROUND_THE_CARDS: Size = Size::new(54, 5);
/// From this size on, the market is cards.
const ROOMY: Size = Size::new(
    AROUND_THE_CARDS.width + market::LEAST_FOR_CARDS.width,
    AROUND_THE_CARDS.height + market::LEAST_FOR_CARDS.height,
);
const LARGEST: Size = Size::new(160, 48);

/// A table of this height or more has a row for each player, and wider gaps.
const HEIGHT_FOR_GAPS: u16 = 26;
/// A table of this height or more has a blank row above the players.
const HEIGHT_FOR_MARGIN: u16 = ROOMY.height + 3;
const WIDEST_MARKET_OF_ROWS: u16 = 42;
/// The rows that the chain, the hand and the note keep for themselves before the log gets any.
const ROWS_BEFORE_LOG: u16 = 27;
const TALLEST_LOG: u16 = 9;
const SHORTEST_NOTE: u16 = 2;
const SHORTEST_HAND: u16 = 7;
const SHORTEST_CHAIN: u16 = 6;
const TALLEST_HAND: u16 = 12;

pub struct Places {
    pub players: Rect,
    /// The row for an announcement.
    pub banner: Rect,
    /// All that is under the players and the banner, for the princesses to take.
    pub table: Rect,
    pub market: Rect,
    pub chain: Rect,
    pub hand: Rect,
    pub note: Rect,
    /// The log's own place, which has no height unless the market is cards.
    pub log: Rect,
}

impl Places {
    /// Divides `body`, unless it is too small for the whole table. `note_lines` gives the number
    /// of lines that the note takes at a width.
    pub fn new(body: Rect, player_count: u16, note_lines: impl Fn(u16) -> u16) -> Option<Self> {
        if !holds(body, SMALLEST) {
            return None;
        }
        let is_roomy = holds(body, ROOMY);
        let mut table = centred(body, if is_roomy { LARGEST } else { LARGEST_WITH_ROWS });
        let has_gaps = table.height >= HEIGHT_FOR_GAPS;
        let gap = if has_gaps { 1 } else { 0 };
        if table.height >= HEIGHT_FOR_MARGIN {
            take_rows(&mut table, 1);
        }
        let players =
            take_rows(&mut table, if has_gaps { player_count } else { player_count.div_ceil(2) });
        // The banner's row stays as a gap.
        let banner = take_rows(&mut table, 1);

        let widths = [Constraint::Fill(1), Constraint::Length(market_width(table, is_roomy))];
        let [mut left, market] = Layout::horizontal(widths).spacing(1 + gap).areas(table);

        // The left side is filled from the bottom, and the chain gets what remains.
        let log_height = if is_roomy { table.height - ROWS_BEFORE_LOG } else { 0 };
        let log = take_last_rows(&mut left, log_height.min(TALLEST_LOG));
        let gap_above_log = if is_roomy { 1 } else { 0 };
        let note_height = note_lines(left.width).max(SHORTEST_NOTE + gap);
        let note = take_last_rows(&mut left, note_height + gap_above_log);
        if left.height > SHORTEST_HAND + SHORTEST_CHAIN {
            take_last_rows(&mut left, 1);
        }
        let hand_height = left.height.div_ceil(2).clamp(SHORTEST_HAND, TALLEST_HAND);
        let hand = take_last_rows(&mut left, hand_height);
        Some(Self { players, banner, table, market, chain: left, hand, note, log })
    }
}

/// Cards take half of the table, and rows about two fifths.
fn market_width(table: Rect, is_roomy: bool) -> u16 {
    if is_roomy {
        (table.width / 2).max(market::LEAST_FOR_CARDS.width)
    } else {
        (table.width * 2 / 5 + 1).min(WIDEST_MARKET_OF_ROWS)
    }
}
