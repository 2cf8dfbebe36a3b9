//! Styles, named by role, in the colours that the terminal has.

use ratatui::style::{Color, Style};

use crate::record::Who;
use crate::settings::{Colour, Palette, Role};
use crate::tictactoe::Player;
use crate::tictactoe::engine::Value;

/// How many colours the terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    /// For `NO_COLOR`. Nothing is lost, since colour never carries a meaning alone.
    None,
    Basic,
    Indexed,
    True,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Theme {
    /// The text and the background.
    pub base: Style,
    /// What can be overlooked: the grid, and the keys of taken cells.
    pub faint: Style,
    /// The cursor, and keys to press.
    pub accent: Style,
    pub user: Style,
    pub machine: Style,
    /// What the coach points at.
    pub hint: Style,
    pub good: Style,
    pub bad: Style,
}

impl Theme {
    pub fn new(palette: &Palette, colours: Colours) -> Self {
        let colour = |role| degraded(palette.colour(role), colours);
        let ink = |role| Style::new().fg(colour(role));
        Self {
            base: ink(Role::Text).bg(colour(Role::Background)),
            faint: ink(Role::Faint),
            accent: ink(Role::Accent),
            user: ink(Role::User),
            machine: ink(Role::Machine),
            hint: ink(Role::Hint),
            good: ink(Role::Good),
            bad: ink(Role::Bad),
        }
    }

    pub fn side(&self, who: Who) -> Style {
        match who {
            Who::User | Who::Person(Player::X) => self.user,
            Who::Machine | Who::Person(Player::O) => self.machine,
        }
    }

    pub fn value(&self, value: Value) -> Style {
        match value {
            Value::Win => self.good.bold(),
            Value::Draw => Style::new(),
            Value::Loss => self.bad,
        }
    }
}

fn degraded(colour: Colour, colours: Colours) -> Color {
    match (colour, colours) {
        (Colour::Default, _) | (_, Colours::None) => Color::Reset,
        (Colour::Basic(index), _) => Color::Indexed(index),
        (Colour::Rgb(rgb), Colours::Basic) => Color::Indexed(basic(rgb)),
        (Colour::Rgb([red, green, blue]), Colours::Indexed) => {
            Color::Indexed(anstyle_lossy::rgb_to_xterm(anstyle::RgbColor(red, green, blue)).0)
        }
        (Colour::Rgb([red, green, blue]), Colours::True) => Color::Rgb(red, green, blue),
    }
}

/// The basic colour of the same hue. The nearest by distance would turn soft colours all grey.
fn basic(rgb: [u8; 3]) -> u8 {
    const BRIGHT: u8 = 8;
    let [red, green, blue] = rgb;
    let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
    if most - least < 56 {
        let (black, white) = (0, 7);
        return [black, black + BRIGHT, white, white + BRIGHT][match most {
            0..64 => 0,
            64..176 => 1,
            176..232 => 2,
            232.. => 3,
        }];
    }
    // The basic colours are numbered by their bits: red 1, green 2 and blue 4.
    let [red, green, blue] = rgb.map(|channel| u8::from(channel > most.midpoint(least)));
    red + 2 * green + 4 * blue + if most > 216 { BRIGHT } else { 0 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::built_in_themes;

    #[test]
    fn every_theme_stays_legible_with_fewer_colours() {
        for palette in built_in_themes() {
            for colours in [Colours::Basic, Colours::Indexed, Colours::True] {
                let theme = Theme::new(&palette, colours);
                assert_ne!(theme.user, theme.machine, "{}", palette.name);
                for ink in [
                    theme.faint,
                    theme.accent,
                    theme.user,
                    theme.machine,
                    theme.hint,
                    theme.good,
                    theme.bad,
                ] {
                    assert_ne!(ink.fg, theme.base.bg, "{} {colours:?}", palette.name);
                    assert!(
                        colours != Colours::Basic || matches!(ink.fg, Some(Color::Indexed(..16)))
                    );
                }
            }
        }
    }
}
