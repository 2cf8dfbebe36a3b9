//! Styles, named by role.

use ratatui::style::{Color, Style};

use crate::app::Who;
use crate::tictactoe::Player;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Theme {
    /// What can be overlooked: the grid, and the keys of taken cells.
    pub faint: Style,
    /// The cursor, and keys to press.
    pub accent: Style,
    pub user: Style,
    pub machine: Style,
    pub bad: Style,
}

impl Theme {
    /// The terminal's own colours, which suit its background whether that is light or dark.
    pub fn terminal() -> Self {
        let ink = |colour| Style::new().fg(colour);
        Self {
            faint: ink(Color::DarkGray),
            accent: ink(Color::Green),
            user: ink(Color::Cyan),
            machine: ink(Color::Magenta),
            bad: ink(Color::Red),
        }
    }

    /// For `NO_COLOR`. Nothing is lost, since colour never carries a meaning alone.
    pub fn colourless() -> Self {
        let plain = Style::new();
        Self { faint: plain, accent: plain, user: plain, machine: plain, bad: plain }
    }

    pub fn side(&self, who: Who) -> Style {
        match who {
            Who::User | Who::Person(Player::X) => self.user,
            Who::Machine | Who::Person(Player::O) => self.machine,
        }
    }
}
