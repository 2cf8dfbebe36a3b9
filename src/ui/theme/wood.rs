//! The colours of the board for five in a row, which are the same in every theme.

use ratatui::style::{Color, Style};

use crate::boards::{ByPlayer, Player};
use crate::ui::colour::{self, BLACK, Colours, WHITE, basic, exact, mix};

#[derive(Clone, Copy, Debug)]
pub struct Wood {
    /// The board and its lettering.
    pub board: Style,
    pub lines: Style,
    /// The inks of Black and White. They are the same where the stones must differ in shape.
    stones: ByPlayer<Style>,
    /// The sign of the last move.
    pub marker: Style,
    pub star_points: Style,
    pub cursor: Style,
    /// The surface under the stones that the coach speaks of.
    pub hint: Style,
    /// The surface under the winning line.
    pub line: Style,
    /// The surface under a value.
    pub label: Style,
}

impl Wood {
    pub fn new(colours: Colours) -> Self {
        match colours {
            Colours::True | Colours::Indexed => Self::in_full_colour(),
            Colours::Basic => Self::as_in_print(),
            Colours::None => Self::without_colour(),
        }
    }

    fn in_full_colour() -> Self {
        let ink = |rgb| Style::new().fg(exact(rgb));
        let nearly_black = mix(BLACK, WHITE, 0.08);
        Self {
            board: ink([0x3a, 0x26, 0x0c]).bg(exact([0xd2, 0xa0, 0x5c])),
            lines: ink([0x99, 0x6c, 0x34]),
            stones: ByPlayer { x: ink(nearly_black), o: ink(WHITE) },
            marker: ink([0xb8, 0x10, 0x10]),
            star_points: ink([0x6e, 0x48, 0x1c]),
            line: ink(BLACK).bg(exact([0xe4, 0x54, 0x40])),
            label: ink(BLACK).bg(exact([0xff, 0xe6, 0xb4])),
            hint: ink(BLACK).bg(exact([0xb0, 0x8c, 0xf0])),
            cursor: ink(BLACK).bg(exact([0x6c, 0xc4, 0xe4])),
        }
    }

    /// Solid stones and hollow ones, both in black.
    fn as_in_print() -> Self {
        let black = Style::new().fg(Color::Indexed(basic::BLACK));
        let black_on = |paper| black.bg(Color::Indexed(paper));
        Self {
            board: black_on(basic::WHITE),
            lines: black,
            stones: ByPlayer::from_fn(|_| black),
            marker: Style::new().fg(Color::Indexed(basic::RED)),
            star_points: black,
            line: black_on(basic::RED),
            label: black_on(basic::BRIGHT_WHITE),
            hint: black_on(basic::CYAN),
            cursor: black_on(basic::GREEN),
        }
    }

    fn without_colour() -> Self {
        Self {
            board: Style::new(),
            lines: Style::new().dim(),
            stones: ByPlayer::from_fn(|_| Style::new().not_dim()),
            marker: Style::new().not_dim(),
            star_points: Style::new().not_dim(),
            line: Style::new(),
            label: Style::new(),
            hint: Style::new(),
            cursor: Style::new().reversed(),
        }
    }

    pub fn stone(&self, player: Player) -> Style {
        self.stones[player]
    }

    /// A stone whose colour is `strength` of the way from the wood's to its own. Stones that differ
    /// only in shape do not fade.
    pub fn faded_stone(&self, player: Player, strength: f32) -> Style {
        let ink = self.stone(player);
        if !self.has_hollow_stones()
            && let Some(board) = self.board.bg.and_then(colour::rgb)
            && let Some(stone) = ink.fg.and_then(colour::rgb)
        {
            return ink.fg(exact(mix(board, stone, strength)));
        }
        ink
    }

    pub fn has_hollow_stones(&self) -> bool {
        self.stone(Player::X) == self.stone(Player::O)
    }
}
