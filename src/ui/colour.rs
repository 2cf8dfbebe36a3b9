//! Mixing colours, judging their contrast, and making do with the ones that a terminal has.

use anstyle::{Ansi256Color, RgbColor};
use ratatui::style::Color;

pub type Rgb = [u8; 3];

pub const BLACK: Rgb = [0; 3];
pub const WHITE: Rgb = [255; 3];
/// The contrast that WCAG asks of text.
pub const LEGIBLE: f32 = 4.5;

/// The numbers of the 16 basic colours. Red, green and blue each have a bit, and so has brightness.
pub mod basic {
    pub const BLACK: u8 = 0;
    pub const RED: u8 = 1;
    pub const GREEN: u8 = 2;
    pub const BLUE: u8 = 4;
    pub const BRIGHT: u8 = 8;
    pub const MAGENTA: u8 = RED | BLUE;
    pub const CYAN: u8 = GREEN | BLUE;
    pub const WHITE: u8 = RED | GREEN | BLUE;
    pub const BRIGHT_BLACK: u8 = BRIGHT | BLACK;
    pub const BRIGHT_BLUE: u8 = BRIGHT | BLUE;
    pub const BRIGHT_MAGENTA: u8 = BRIGHT | MAGENTA;
    pub const BRIGHT_WHITE: u8 = BRIGHT | WHITE;

    /// Whether text on a colour must be white.
    pub fn is_dark(colour: u8) -> bool {
        matches!(colour, BLACK | RED | BLUE | MAGENTA | BRIGHT_BLACK | BRIGHT_BLUE)
    }
}

/// How many colours the terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Colours {
    /// `NO_COLOR` asks for this. Nothing is lost, since colour never carries a meaning alone.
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
    std::array::from_fn(|channel| {
        let kept = f32::from(from[channel]) * (1.0 - share);
        let added = f32::from(to[channel]) * share;
        (kept + added) as u8
    })
}

/// The contrast between two colours as WCAG defines it, from 1 to 21.
pub fn contrast(a: Rgb, b: Rgb) -> f32 {
    const AMBIENT_LIGHT: f32 = 0.05;
    let a = luminance(a) + AMBIENT_LIGHT;
    let b = luminance(b) + AMBIENT_LIGHT;
    a.max(b) / a.min(b)
}

/// How light a colour is to the eye, from 0 to 1. The weights are WCAG's.
fn luminance(colour: Rgb) -> f32 {
    let [red, green, blue] = colour.map(linear_light);
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

/// The light that a channel gives, from 0 to 1, by the curve of the sRGB standard.
fn linear_light(channel: u8) -> f32 {
    let level = f32::from(channel) / 255.0;
    if level < 0.04045 { level / 12.92 } else { libm::powf((level + 0.055) / 1.055, 2.4) }
}

/// Black or white, whichever stands out more on `paper`.
pub fn opposite(paper: Rgb) -> Rgb {
    if contrast(BLACK, paper) > contrast(WHITE, paper) { BLACK } else { WHITE }
}

/// Which of red, green and blue give a colour its hue.
pub fn strong_channels(colour: Rgb) -> [bool; 3] {
    let middle = strongest(colour).midpoint(weakest(colour));
    colour.map(|channel| channel > middle)
}

fn strongest([red, green, blue]: Rgb) -> u8 {
    red.max(green).max(blue)
}

fn weakest([red, green, blue]: Rgb) -> u8 {
    red.min(green).min(blue)
}

impl Colours {
    /// The nearest colour that the terminal has.
    pub fn reduce(self, colour: Color) -> Color {
        match (self, colour) {
            (Self::None, _) => Color::Reset,
            (Self::Basic, Color::Rgb(red, green, blue)) => {
                Color::Indexed(basic_of_same_hue([red, green, blue]))
            }
            (Self::Indexed, Color::Rgb(red, green, blue)) => {
                Color::Indexed(anstyle_lossy::rgb_to_xterm(RgbColor(red, green, blue)).index())
            }
            _ => colour,
        }
    }

    /// Reduces an ink, and lightens or darkens it as far as it takes to read it on `paper`.
    pub fn legible(self, ink: Color, paper: Color) -> Color {
        const STEPS: u8 = 10;
        let Color::Rgb(red, green, blue) = ink else { return self.reduce(ink) };
        let Some(paper) = rgb(paper) else { return self.reduce(ink) };
        for step in 0..=STEPS {
            let share = f32::from(step) / f32::from(STEPS);
            let candidate = self.reduce(exact(mix([red, green, blue], opposite(paper), share)));
            if rgb(candidate).is_none_or(|candidate| contrast(candidate, paper) >= LEGIBLE) {
                return candidate;
            }
        }
        self.reduce(ink)
    }
}

/// The basic colour of the same hue. The nearest by distance would turn soft colours all grey.
fn basic_of_same_hue(colour: Rgb) -> u8 {
    /// A colour whose channels differ by less than this is a grey.
    const LEAST_SPREAD: u8 = 56;
    /// A colour with a channel above this is a bright one.
    const MOST_FOR_DIM: u8 = 216;
    let level = strongest(colour);
    if level - weakest(colour) < LEAST_SPREAD {
        return match level {
            0..64 => basic::BLACK,
            64..176 => basic::BRIGHT_BLACK,
            176..232 => basic::WHITE,
            232.. => basic::BRIGHT_WHITE,
        };
    }
    let mut number = if level > MOST_FOR_DIM { basic::BRIGHT } else { basic::BLACK };
    let bits = [basic::RED, basic::GREEN, basic::BLUE];
    for (bit, is_strong) in bits.into_iter().zip(strong_channels(colour)) {
        if is_strong {
            number |= bit;
        }
    }
    number
}
