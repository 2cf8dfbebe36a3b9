//! A theme's colours, as its file gives them.

use std::str::FromStr;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Colour {
    /// The terminal's own foreground or background.
    #[default]
    Default,
    /// One of the terminal's 16 colours, by its place in [`Colour::NAMES`].
    Basic(u8),
    Rgb([u8; 3]),
}

impl Colour {
    pub const NAMES: [&str; 8] =
        ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"];
}

impl FromStr for Colour {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let text = text.to_ascii_lowercase();
        if let Some(digits) = text.strip_prefix('#') {
            let digits: Vec<u8> = digits
                .chars()
                .map(|digit| digit.to_digit(16).map(|value| value as u8))
                .collect::<Option<_>>()
                .ok_or(())?;
            return match digits[..] {
                [red, green, blue] => Ok(Self::Rgb([red, green, blue].map(|digit| digit * 0x11))),
                [_, _, _, _, _, _] => {
                    Ok(Self::Rgb([0, 2, 4].map(|at| digits[at] * 16 + digits[at + 1])))
                }
                _ => Err(()),
            };
        }
        let (name, offset) = text.strip_prefix("bright-").map_or((&*text, 0), |name| (name, 8));
        match Self::NAMES.iter().position(|&known| known == name) {
            Some(index) => Ok(Self::Basic(index as u8 + offset)),
            None if text == "default" => Ok(Self::Default),
            None => Err(()),
        }
    }
}

/// What a colour is used for. These are the keys of a theme file.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray, strum::EnumCount,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Role {
    Background,
    Text,
    Faint,
    Accent,
    User,
    Machine,
    Hint,
    Good,
    Bad,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Palette {
    pub name: String,
    colours: [Colour; <Role as strum::EnumCount>::COUNT],
}

impl Palette {
    pub const DEFAULT: &str = "night";
    /// The default where there are fewer than 256 colours.
    pub const PLAIN: &str = "terminal";

    pub fn colour(&self, role: Role) -> Colour {
        self.colours[role as usize]
    }

    pub fn set(&mut self, role: Role, colour: Colour) {
        self.colours[role as usize] = colour;
    }
}
