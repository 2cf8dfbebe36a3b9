//! The colours of cards and of players.

use ratatui::style::{Color, Style};

use crate::crown::{Card, Seat, Type};
use crate::record::CrownRecord;
use crate::ui::colour::{Rgb, exact};
use crate::ui::theme::Theme;

/// A colour for dark themes, one for light ones, and one of the basic 16. Like the wood of a board,
/// the cards look the same in every theme.
struct Shades(Rgb, Rgb, u8);

const TERRITORY: Shades = Shades([0x8f, 0xe3, 0x9a], [0x1a, 0x70, 0x30], 2);
const ACTION: Shades = Shades([0x8a, 0xa8, 0xff], [0x00, 0x6c, 0x88], 12);
const ATTACK: Shades = Shades([0xff, 0x84, 0x68], [0x96, 0x54, 0x00], 1);
const SUCCESSION: Shades = Shades([0xd0, 0xa4, 0xff], [0x74, 0x34, 0xb4], 13);
const FOURTH_PLAYER: Shades = Shades([0xd8, 0xb0, 0x80], [0x6a, 0x58, 0x50], 4);

impl Shades {
    fn ink(&self, theme: &Theme) -> Style {
        Style::new().fg(match theme.is_dark() {
            Some(true) => exact(self.0),
            Some(false) => exact(self.1),
            None if theme.has_colour() => Color::Indexed(self.2),
            None => Color::Reset,
        })
    }
}

pub fn of_card(theme: &Theme, card: Card) -> Style {
    match card {
        _ if card.is(Type::Princess) => theme.accent,
        _ if card.is(Type::Succession) => SUCCESSION.ink(theme),
        _ if card.is(Type::Territory) => TERRITORY.ink(theme),
        _ if card.is(Type::Attack) => ATTACK.ink(theme),
        _ if card.is(Type::Action) => ACTION.ink(theme),
        _ => theme.faint,
    }
}

pub fn of_seat(theme: &Theme, record: &CrownRecord, seat: Seat) -> Style {
    let text = Style { bg: None, ..theme.base };
    [theme.user, theme.machine, text, FOURTH_PLAYER.ink(theme)][record.number_of(seat)]
}
