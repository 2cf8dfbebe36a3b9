//! Where the parts of the table go.

use ratatui::layout::{Constraint, Layout, Rect, Size};

use crate::ui::layout::centred;

/// The room that the whole table needs, which an 80×24 window has.
const SMALLEST: Size = Size::new(76, 21);
const LARGEST: Size = Size::new(150, 34);
/// From this width on, the log has a column of its own.
const ROOMY: u16 = 112;

pub struct Places {
    pub players: Rect,
    pub market: Rect,
    pub chain: Rect,
    pub hand: Rect,
    pub log: Rect,
    pub note: Rect,
}

impl Places {
    /// `note_lines` gives the number of lines that the note takes at a width.
    pub fn new(body: Rect, players: usize, note_lines: impl Fn(u16) -> u16) -> Option<Self> {
        use Constraint::{Fill, Length};
        if body.width < SMALLEST.width || body.height < SMALLEST.height {
            return None;
        }
        let area = centred(body, LARGEST);
        let (is_roomy, gap) = (area.width >= ROOMY, u16::from(area.height >= 27));
        let [players, lower] =
            Layout::vertical([Length(players as u16 + 1), Fill(1)]).spacing(gap).areas(area);
        let widths = if is_roomy {
            [Length(33), Fill(2), Fill(1)]
        } else {
            [Length(28), Fill(1), Length(0)]
        };
        let [market, middle, log] = Layout::horizontal(widths).spacing(2).areas(lower);
        let middle =
            if is_roomy { middle } else { Rect { width: lower.right() - middle.x, ..middle } };

        let note_height = 1 + note_lines(middle.width).max(3 + gap);
        let hand_height = (middle.height / 2 - 1).min(9);
        let [chain, hand, note] =
            Layout::vertical([Fill(1), Length(hand_height), Length(note_height)])
                .spacing(gap)
                .areas(middle);
        let [hand, log] = if is_roomy {
            [Rect { width: hand.width.min(40), ..hand }, log]
        } else {
            Layout::horizontal([Length(25), Fill(1)]).spacing(2).areas(hand)
        };
        Some(Self { players, market, chain, hand, log, note })
    }
}
