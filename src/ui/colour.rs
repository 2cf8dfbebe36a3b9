//! Mixing colours, judging their contrast, and making do with the ones that a terminal has.

use anstyle::{Ansi256Color, RgbColor};
use ratatui::style::Color;

pub type Rgb = [u8; 3];

pub const BLACK: Rgb = [0; 3];
pub const WHITE: Rgb = [255; 3];
/// The contrast that WCAG asks of text.
pub const LEGIBLE: f32 = 4.5;

/// How many colours the terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Colours {
    /// For `NO_COLOR`. Nothing is lost, since colour never carries a meaning alone.
    None,
    Basic,
    Indexed,
    True,
}

pub fn exact([red, green, blue]: Rgb) -> Color {
    Color::Rgb(red, green, blue)
}

/// What a colour looks like. For the first 16 that is a guess, since users redefine them.
pub fn rgb(colour: Color) -> Option<Rgb> {
    match colour {
        Color::Rgb(red, green, blue) => Some([red, green, blue]),
        Color::Indexed(index) => {
            let RgbColor(red, green, blue) =
                anstyle_lossy::xterm_to_rgb(Ansi256Color(index), Default::default());
            Some([red, green, blue])
        }
        _ => None,
    }
}

/// The colour that is `share` of the way from one to the other.
pub fn mix(from: Rgb, to: Rgb, share: f32) -> Rgb {
    [0, 1, 2].map(|at| (f32::from(from[at]) * (1.0 - share) + f32::from(to[at]) * share) as u8)
}

/// WCAG's ratio, from 1 to 21.
pub fn contrast(a: Rgb, b: Rgb) -> f32 {
    let [a, b] = [a, b].map(|colour| luminance(colour) + 0.05);
    a.max(b) / a.min(b)
}

fn luminance(colour: Rgb) -> f32 {
    let [red, green, blue] = colour.map(|channel| match f32::from(channel) / 255.0 {
        dark @ ..0.04045 => dark / 12.92,
        light => libm::powf((light + 0.055) / 1.055, 2.4),
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

/// Black or white, whichever stands out more on `paper`.
pub fn opposite(paper: Rgb) -> Rgb {
    if contrast(BLACK, paper) > contrast(WHITE, paper) { BLACK } else { WHITE }
}

/// Which of red, green and blue give a colour its hue.
pub fn strong_channels(rgb @ [red, green, blue]: Rgb) -> [bool; 3] {
    rgb.map(|channel| channel > red.max(green).max(blue).midpoint(red.min(green).min(blue)))
}

impl Colours {
    /// The nearest colour that the terminal has.
    pub fn reduce(self, colour: Color) -> Color {
        match (colour, self) {
            (_, Self::None) => Color::Reset,
            (Color::Rgb(red, green, blue), Self::Basic) => {
                Color::Indexed(basic([red, green, blue]))
            }
            (Color::Rgb(red, green, blue), Self::Indexed) => {
                Color::Indexed(anstyle_lossy::rgb_to_xterm(RgbColor(red, green, blue)).0)
            }
            _ => colour,
        }
    }

    /// As [`Self::reduce`], but lightened or darkened as far as it takes to read it on `paper`.
    pub fn legible(self, ink: Color, paper: Color) -> Color {
        let (Color::Rgb(..), Some(from), Some(paper)) = (ink, rgb(ink), rgb(paper)) else {
            return self.reduce(ink);
        };
        let steps = (0..=10u8).map(|step| mix(from, opposite(paper), f32::from(step) / 10.0));
        let is_legible = |&ink: &Color| rgb(ink).is_none_or(|ink| contrast(ink, paper) >= LEGIBLE);
        steps.map(|step| self.reduce(exact(step))).find(is_legible).unwrap_or(self.reduce(ink))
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
    let [red, green, blue] = strong_channels(rgb).map(u8::from);
    red + 2 * green + 4 * blue + if most > 216 { BRIGHT } else { 0 }
}
