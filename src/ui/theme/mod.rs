//! Styles, named by role. A theme's file gives nine colours, and the rest are mixed from them.
//!
//! Mixing needs a known background and at least 256 colours. Without them a theme is flat: its
//! tints are empty styles, and screens use frames and signs instead.

mod wood;

use ratatui::style::{Color, Style};
use wood::Wood;

use super::colour::{self, Colours, LEGIBLE, Rgb, WHITE, basic, exact, mix};
use crate::boards::{Player, Value};
use crate::record::Who;
use crate::settings::{Colour, Palette, Role};

/// How far a panel's colour is from the background's, on the way to the faint colour.
const PANEL_SHARE: f32 = 0.1;
/// How far the colour of lines is on the same way.
const LINES_SHARE: f32 = 0.48;
const SELECTION_TINT: f32 = 0.16;
/// A tint of this share or more must keep its hue even among 256 colours.
const STRONG_TINT: f32 = 0.28;
/// A tint on a light theme is mixed from white, and so needs this much more of its ink.
const LIGHT_TINT_EXTRA: f32 = 0.03;

#[derive(Clone, Debug)]
pub struct Theme {
    /// The text and the background.
    pub base: Style,
    /// Text of little importance.
    pub faint: Style,
    /// The cursor, and what can be acted on.
    pub accent: Style,
    pub user: Style,
    pub machine: Style,
    /// What the coach points at.
    pub hint: Style,
    pub good: Style,
    pub bad: Style,
    /// The surface that groups things.
    pub panel: Style,
    pub lines: Style,
    pub wood: Wood,
    /// The panel's colour, which tints are mixed from.
    surface: Option<Rgb>,
    colours: Colours,
}

impl Theme {
    pub fn new(palette: &Palette, colours: Colours) -> Self {
        let colour_of = |role| on_terminal(palette.colour(role), colours);
        let ink = |role| Style::new().fg(colour_of(role));
        let background = colour_of(Role::Background);
        let surface = raised(background, colour_of(Role::Faint), PANEL_SHARE);
        let lines = raised(background, colour_of(Role::Faint), LINES_SHARE);
        // Reduced to 16 colours a grey becomes bright black, which some palettes hide.
        let may_be_hidden =
            colours == Colours::Basic && matches!(palette.colour(Role::Faint), Colour::Rgb(_));
        let faint = if may_be_hidden || colour_of(Role::Faint) == Color::Reset {
            ink(Role::Text).dim()
        } else {
            ink(Role::Faint)
        };
        Self {
            base: ink(Role::Text).bg(background),
            faint,
            accent: ink(Role::Accent),
            user: ink(Role::User),
            machine: ink(Role::Machine),
            hint: ink(Role::Hint),
            good: ink(Role::Good),
            bad: ink(Role::Bad),
            panel: Style { bg: surface.map(exact), ..Style::new() },
            lines: lines.map_or(faint, |lines| Style::new().fg(exact(lines))),
            wood: Wood::new(colours),
            surface,
            colours,
        }
    }

    pub fn is_flat(&self) -> bool {
        self.surface.is_none()
    }

    /// Whether the surfaces are dark. That is not known of a flat theme.
    pub fn is_dark(&self) -> Option<bool> {
        self.surface.map(|surface| colour::opposite(surface) == WHITE)
    }

    pub fn has_colour(&self) -> bool {
        self.colours != Colours::None
    }

    pub fn side(&self, who: Who) -> Style {
        match who {
            Who::User => self.user,
            Who::Machine | Who::Friend(_) => self.machine,
            Who::Person(player)
            | Who::Named(player, _)
            | Who::Stones(player)
            | Who::Seat(player) => match player {
                Player::X => self.user,
                Player::O => self.machine,
            },
        }
    }

    pub fn value(&self, value: Value) -> Style {
        match value {
            Value::Win => self.good.bold(),
            Value::Draw => Style::new(),
            Value::Loss => self.bad,
        }
    }

    /// A panel with a share of an ink in it. In a flat theme it is an empty style.
    pub fn tint(&self, ink: Style, share: f32) -> Style {
        Style { bg: self.tint_colour(ink, share), ..Style::new() }
    }

    fn tint_colour(&self, ink: Style, share: f32) -> Option<Color> {
        let is_dark = self.is_dark()?;
        let Some(rgb) = ink.fg.and_then(colour::rgb) else { return self.mixed(ink, share) };
        if self.colours == Colours::Indexed && share >= STRONG_TINT {
            // The nearest of 256 colours is a grey, which will not do for a strong tint.
            let levels = if is_dark { DARK_LEVELS } else { LIGHT_LEVELS };
            Some(exact(levels.with_hue_of(rgb)))
        } else if !is_dark && ink != self.faint {
            // A light panel's own hue would make the tint muddy.
            Some(exact(mix(WHITE, rgb, share + LIGHT_TINT_EXTRA)))
        } else {
            self.mixed(ink, share)
        }
    }

    /// An ink with only a share of its strength.
    pub fn faded(&self, ink: Style, share: f32) -> Style {
        self.mixed(ink, share).map_or(ink.dim(), |faded| Style::new().fg(faded))
    }

    /// A surface of an ink's colour, with text that can be read on it.
    pub fn fill(&self, ink: Style) -> Style {
        let Some(fill) = ink.fg else { return Style::new().reversed() };
        let text = match fill {
            Color::Indexed(index) if basic::is_dark(index) => Color::Indexed(basic::BRIGHT_WHITE),
            Color::Indexed(_) => Color::Indexed(basic::BLACK),
            Color::Rgb(red, green, blue) => exact(self.text_on([red, green, blue])),
            _ => return Style::new().reversed(),
        };
        Style::new().fg(text).bg(fill).not_dim()
    }

    /// The background's colour if that can be read on `fill`, and else black or white.
    fn text_on(&self, fill: Rgb) -> Rgb {
        if !self.is_flat()
            && let Some(background) = self.base.bg.and_then(colour::rgb)
            && colour::contrast(background, fill) >= LEGIBLE
        {
            return background;
        }
        colour::opposite(fill)
    }

    /// The row of a list that the cursor is on.
    pub fn selection(&self) -> Style {
        if self.is_flat() {
            self.fill(self.accent)
        } else {
            self.accent.patch(self.tint(self.accent, SELECTION_TINT)).bold()
        }
    }

    /// The colour that is `share` of the way from the panel's to an ink's. A flat theme has none.
    fn mixed(&self, ink: Style, share: f32) -> Option<Color> {
        let surface = self.surface?;
        let known_ink = ink.fg.or(self.base.fg).and_then(colour::rgb);
        let ink = known_ink.unwrap_or_else(|| colour::opposite(surface));
        Some(exact(mix(surface, ink, share)))
    }
}

/// Two neighbouring levels of a channel in the cube of the 256 colours.
struct Levels {
    weak: u8,
    strong: u8,
}

const DARK_LEVELS: Levels = Levels { weak: 0x5f, strong: 0x87 };
const LIGHT_LEVELS: Levels = Levels { weak: 0xd7, strong: 0xff };

impl Levels {
    fn with_hue_of(&self, ink: Rgb) -> Rgb {
        colour::strong_channels(ink)
            .map(|is_strong| if is_strong { self.strong } else { self.weak })
    }
}

/// A palette's colour for drawing. With 256 colours or more it stays exact, for mixing.
fn on_terminal(colour: Colour, colours: Colours) -> Color {
    let colour = match colour {
        Colour::Default => Color::Reset,
        Colour::Basic(index) => Color::Indexed(index),
        Colour::Rgb(rgb) => exact(rgb),
    };
    if colours < Colours::Indexed { colours.reduce(colour) } else { colour }
}

/// A colour that stands out a little from the background, if that is known. It is mixed towards
/// the faint colour, so that it shares the theme's hue.
fn raised(background: Color, faint: Color, share: f32) -> Option<Rgb> {
    let Color::Rgb(red, green, blue) = background else { return None };
    let background = [red, green, blue];
    let towards = colour::rgb(faint).unwrap_or_else(|| colour::opposite(background));
    Some(mix(background, towards, share))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::built_in_themes;
    use crate::ui::colour::BLACK;

    fn inks(theme: &Theme) -> [Style; 8] {
        let Theme { base, faint, accent, user, machine, hint, good, bad, .. } = *theme;
        [base, faint, accent, user, machine, hint, good, bad]
    }

    #[test]
    fn the_themes_that_set_their_colours_have_legible_inks_by_design() {
        let themes = built_in_themes().into_iter().filter(|theme| theme.name != Palette::PLAIN);
        for palette in themes {
            let theme = Theme::new(&palette, Colours::True);
            let rgb = |colour: Option<Color>| colour::rgb(colour.unwrap()).unwrap();
            for ink in inks(&theme) {
                for paper in [theme.base, theme.panel] {
                    let contrast = colour::contrast(rgb(ink.fg), rgb(paper.bg));
                    assert!(contrast >= 4.5, "{}: {ink:?} has {contrast}", palette.name);
                }
            }
        }
    }

    #[test]
    fn with_16_colours_no_theme_uses_bright_black_or_loses_an_ink() {
        for palette in built_in_themes() {
            let theme = Theme::new(&palette, Colours::Basic);
            assert_ne!(theme.user, theme.machine, "{}", palette.name);
            for ink in inks(&theme).map(|ink| ink.fg.unwrap()) {
                assert!(matches!(ink, Color::Reset | Color::Indexed(..16)), "{ink:?}");
                assert_ne!(ink, Color::Indexed(8));
                assert!(ink == Color::Reset || Some(ink) != theme.base.bg, "{}", palette.name);
            }
        }
    }

    #[test]
    fn contrast_is_as_wcag_defines_it() {
        assert!((colour::contrast(BLACK, WHITE) - 21.0).abs() < 0.01);
        assert!((colour::contrast([0x76; 3], WHITE) - 4.54).abs() < 0.01);
    }
}
