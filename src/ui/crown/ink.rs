//! The colours of cards and of players.

use ratatui::style::{Color, Style};

use crate::crown::{Card, Seat, Type};
use crate::record::CrownRecord;
use crate::ui::colour::{Rgb, basic, exact};
use crate::ui::theme::Theme;

/// One colour in its three forms. Like the wood of a board, the cards look the same in every theme.
struct Shades {
    on_dark: Rgb,
    on_light: Rgb,
    /// One of the 16 basic colours, for a flat theme.
    basic: u8,
}

const TERRITORY: Shades =
    Shades { on_dark: [0x8f, 0xe3, 0x9a], on_light: [0x1a, 0x70, 0x30], basic: basic::GREEN };
const ACTION: Shades =
    Shades { on_dark: [0x8a, 0xa8, 0xff], on_light: [0x00, 0x6c, 0x88], basic: basic::BRIGHT_BLUE };
const ATTACK: Shades =
    Shades { on_dark: [0xff, 0x84, 0x68], on_light: [0x96, 0x54, 0x00], basic: basic::RED };
const SUCCESSION: Shades = Shades {
    on_dark: [0xd0, 0xa4, 0xff],
    on_light: [0x74, 0x34, 0xb4],
    basic: basic::BRIGHT_MAGENTA,
};
const FOURTH_PLAYER: Shades =
    Shades { on_dark: [0xd8, 0xb0, 0x80], on_light: [0x6a, 0x58, 0x50], basic: basic::BLUE };

impl Shades {
    fn ink(&self, theme: &Theme) -> Style {
        let colour = match theme.is_dark() {
            Some(true) => exact(self.on_dark),
            Some(false) => exact(self.on_light),
            None if theme.has_colour() => Color::Indexed(self.basic),
            None => Color::Reset,
        };
        Style::new().fg(colour)
    }
}

pub fn of_card(theme: &Theme, card: Card) -> Style {
    if card.is(Type::Princess) {
        theme.accent
    } else if card.is(Type::Succession) {
        SUCCESSION.ink(theme)
    } else if card.is(Type::Territory) {
        TERRITORY.ink(theme)
    } else if card.is(Type::Attack) {
        ATTACK.ink(theme)
    } else if card.is(Type::Action) {
        ACTION.ink(theme)
    } else {
        theme.faint
    }
}

pub fn of_seat(theme: &Theme, record: &CrownRecord, seat: Seat) -> Style {
    match record.number_of(seat) {
        0 => theme.user,
        1 => theme.machine,
        2 => Style { bg: None, ..theme.base },
        _ => FOURTH_PLAYER.ink(theme),
    }
}
