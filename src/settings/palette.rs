//! A theme's colours, as its file gives them.

use std::str::FromStr;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Colour {
    /// The terminal's own foreground or background.
    #[default]
    Default,
    /// One of the terminal's 16 colours. The first eight are those of [`Colour::NAMES`], and the
    /// rest are their bright forms.
    Basic(u8),
    Rgb([u8; 3]),
}

impl Colour {
    pub const NAMES: [&str; 8] =
        ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotAColour;

/// A colour is written as `#rgb`, `#rrggbb`, `default`, or a name such as `red` or `bright-red`.
impl FromStr for Colour {
    type Err = NotAColour;

    fn from_str(text: &str) -> Result<Self, NotAColour> {
        let text = text.to_ascii_lowercase();
        if text == "default" {
            Ok(Self::Default)
        } else if let Some(digits) = text.strip_prefix('#') {
            parse_rgb(digits).map(Self::Rgb)
        } else if let Some(name) = text.strip_prefix("bright-") {
            Ok(Self::Basic(Self::NAMES.len() as u8 + number_of_name(name)?))
        } else {
            number_of_name(&text).map(Self::Basic)
        }
    }
}

fn number_of_name(name: &str) -> Result<u8, NotAColour> {
    let index = Colour::NAMES.iter().position(|&known| known == name).ok_or(NotAColour)?;
    Ok(index as u8)
}

/// Reads three or six hexadecimal digits. Each of three stands for itself twice.
fn parse_rgb(text: &str) -> Result<[u8; 3], NotAColour> {
    let digits: Option<Vec<u32>> = text.chars().map(|digit| digit.to_digit(16)).collect();
    let byte = |high: u32, low: u32| (high * 16 + low) as u8;
    match digits.ok_or(NotAColour)?[..] {
        [r, g, b] => Ok([byte(r, r), byte(g, g), byte(b, b)]),
        [r1, r2, g1, g2, b1, b2] => Ok([byte(r1, r2), byte(g1, g2), byte(b1, b2)]),
        _ => Err(NotAColour),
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

/// A theme: its name, and a colour for each role.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Palette {
    pub name: String,
    colours: [Colour; <Role as strum::EnumCount>::COUNT],
}

impl Palette {
    pub const DEFAULT: &str = "night";
    /// The name of the default theme where there are fewer than 256 colours.
    pub const PLAIN: &str = "terminal";

    pub fn colour(&self, role: Role) -> Colour {
        self.colours[role as usize]
    }

    pub fn set(&mut self, role: Role, colour: Colour) {
        self.colours[role as usize] = colour;
    }
}
