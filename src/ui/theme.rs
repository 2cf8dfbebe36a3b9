//! Styles, named by role. A theme's file gives nine colours, and the rest are mixed from them.
//!
//! Mixing needs a known background and at least 256 colours. Without them a theme is flat: its
//! tints are empty styles, and screens use frames and signs instead.

use ratatui::style::{Color, Style};

use super::colour::{self, BLACK, Colours, LEGIBLE, Rgb, WHITE, exact, mix};
use crate::boards::Value;
use crate::record::Who;
use crate::settings::{Colour, Palette, Role};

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

/// The board for five in a row, which is the same in every theme.
#[derive(Clone, Copy, Debug)]
pub struct Wood {
    /// The board and its lettering.
    pub board: Style,
    pub lines: Style,
    /// Black's and White's. They are the same where the stones must differ in shape instead.
    pub stones: [Style; 2],
    /// The sign of the last move.
    pub marker: Style,
    pub star_points: Style,
    pub cursor: Style,
    /// Under the stones that the coach speaks of.
    pub hint: Style,
    /// Under the winning line.
    pub line: Style,
    /// Under a value.
    pub label: Style,
}

impl Theme {
    pub fn new(palette: &Palette, colours: Colours) -> Self {
        let colour = |role| {
            let colour = match palette.colour(role) {
                Colour::Default => Color::Reset,
                Colour::Basic(index) => Color::Indexed(index),
                Colour::Rgb(rgb) => exact(rgb),
            };
            if colours < Colours::Indexed { colours.reduce(colour) } else { colour }
        };
        let ink = |role| Style::new().fg(colour(role));
        let background = match colour(Role::Background) {
            Color::Rgb(red, green, blue) => Some([red, green, blue]),
            _ => None,
        };
        // Towards the faint colour, so that the surfaces share the theme's hue.
        let raised = |share| {
            let towards = colour::rgb(colour(Role::Faint));
            background.map(|from| mix(from, towards.unwrap_or(colour::opposite(from)), share))
        };
        // Reduced to 16 colours a grey becomes bright black, which some palettes hide.
        let is_dimmed = colour(Role::Faint) == Color::Reset
            || colours == Colours::Basic && matches!(palette.colour(Role::Faint), Colour::Rgb(_));
        let faint = if is_dimmed { ink(Role::Text).dim() } else { ink(Role::Faint) };
        Self {
            base: ink(Role::Text).bg(colour(Role::Background)),
            faint,
            accent: ink(Role::Accent),
            user: ink(Role::User),
            machine: ink(Role::Machine),
            hint: ink(Role::Hint),
            good: ink(Role::Good),
            bad: ink(Role::Bad),
            panel: raised(0.1).map_or(Style::new(), |panel| Style::new().bg(exact(panel))),
            lines: raised(0.48).map_or(faint, |lines| Style::new().fg(exact(lines))),
            wood: Wood::new(colours),
            surface: raised(0.1),
            colours,
        }
    }

    pub fn is_flat(&self) -> bool {
        self.surface.is_none()
    }

    /// `None` if it is flat.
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
            | Who::Seat(player) => [self.user, self.machine][player as usize],
        }
    }

    pub fn value(&self, value: Value) -> Style {
        match value {
            Value::Win => self.good.bold(),
            Value::Draw => Style::new(),
            Value::Loss => self.bad,
        }
    }

    /// A panel with a share of an ink in it.
    pub fn tint(&self, ink: Style, share: f32) -> Style {
        let tint = match (self.surface.map(colour::opposite), ink.fg.and_then(colour::rgb)) {
            // The nearest of 256 colours is a grey, which will not do for a strong tint.
            (Some(text), Some(ink)) if self.colours == Colours::Indexed && share >= 0.28 => {
                let levels = if text == WHITE { [0x5f, 0x87] } else { [0xd7, 0xff] };
                Some(exact(
                    colour::strong_channels(ink).map(|is_strong| levels[usize::from(is_strong)]),
                ))
            }
            // A light panel's own hue would make the tint muddy.
            (Some(BLACK), Some(rgb)) if ink != self.faint => {
                Some(exact(mix(WHITE, rgb, share + 0.03)))
            }
            _ => self.mixed(ink, share),
        };
        tint.map_or(Style::new(), |tint| Style::new().bg(tint))
    }

    /// An ink with only a share of its strength.
    pub fn faded(&self, ink: Style, share: f32) -> Style {
        self.mixed(ink, share).map_or(ink.dim(), |faded| Style::new().fg(faded))
    }

    /// A surface of an ink's colour, with text that can be read on it.
    pub fn fill(&self, ink: Style) -> Style {
        let Some((fill, rgb)) = ink.fg.and_then(|fill| Some((fill, colour::rgb(fill)?))) else {
            return Style::new().reversed();
        };
        let text = match (fill, self.base.bg.filter(|_| !self.is_flat())) {
            // The dark ones of the basic colours: black, red, blue and magenta.
            (Color::Indexed(0 | 1 | 4 | 5 | 8 | 12), _) => Color::Indexed(15),
            (Color::Indexed(_), _) => Color::Indexed(0),
            (_, Some(paper))
                if colour::rgb(paper)
                    .is_some_and(|paper| colour::contrast(paper, rgb) >= LEGIBLE) =>
            {
                paper
            }
            _ => exact(colour::opposite(rgb)),
        };
        Style::new().fg(text).bg(fill).not_dim()
    }

    /// The row of a list that the cursor is on.
    pub fn selection(&self) -> Style {
        if self.is_flat() {
            self.fill(self.accent)
        } else {
            self.accent.patch(self.tint(self.accent, 0.16)).bold()
        }
    }

    fn mixed(&self, ink: Style, share: f32) -> Option<Color> {
        let surface = self.surface?;
        let ink = ink.fg.or(self.base.fg).and_then(colour::rgb);
        Some(exact(mix(surface, ink.unwrap_or(colour::opposite(surface)), share)))
    }
}

impl Wood {
    fn new(colours: Colours) -> Self {
        let ink = |rgb| Style::new().fg(exact(rgb));
        let (black, grey) = (Style::new().fg(Color::Indexed(0)), Color::Indexed(7));
        match colours {
            Colours::True | Colours::Indexed => Self {
                board: ink([0x3a, 0x26, 0x0c]).bg(exact([0xd2, 0xa0, 0x5c])),
                lines: ink([0x99, 0x6c, 0x34]),
                stones: [ink(mix(BLACK, WHITE, 0.08)), ink(WHITE)],
                marker: ink([0xb8, 0x10, 0x10]),
                star_points: ink([0x6e, 0x48, 0x1c]),
                line: ink(BLACK).bg(exact([0xe4, 0x54, 0x40])),
                label: ink(BLACK).bg(exact([0xff, 0xe6, 0xb4])),
                hint: ink(BLACK).bg(exact([0xb0, 0x8c, 0xf0])),
                cursor: ink(BLACK).bg(exact([0x6c, 0xc4, 0xe4])),
            },
            // As in print: solid stones and hollow ones, in black.
            Colours::Basic => Self {
                board: black.bg(grey),
                lines: black,
                stones: [black; 2],
                marker: Style::new().fg(Color::Indexed(1)),
                star_points: black,
                line: black.bg(Color::Indexed(1)),
                label: black.bg(Color::Indexed(15)),
                hint: black.bg(Color::Indexed(6)),
                cursor: black.bg(Color::Indexed(2)),
            },
            Colours::None => Self {
                board: Style::new(),
                lines: Style::new().dim(),
                stones: [Style::new().not_dim(); 2],
                marker: Style::new().not_dim(),
                star_points: Style::new().not_dim(),
                line: Style::new(),
                label: Style::new(),
                hint: Style::new(),
                cursor: Style::new().reversed(),
            },
        }
    }

    pub fn has_hollow_stones(self) -> bool {
        self.stones[0] == self.stones[1]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::built_in_themes;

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
            for (ink, paper) in
                inks(&theme).into_iter().flat_map(|ink| [(ink, theme.base), (ink, theme.panel)])
            {
                let contrast = colour::contrast(rgb(ink.fg), rgb(paper.bg));
                assert!(contrast >= 4.5, "{}: {ink:?} has {contrast}", palette.name);
            }
        }
    }

    #[test]
    fn with_16_colours_no_theme_uses_bright_black_or_loses_an_ink() {
        for palette in built_in_themes() {
            let theme = Theme::new(&palette, Colours::Basic);
            assert_ne!(theme.user, theme.machine, "{}", palette.name);
            for ink in inks(&theme).map(|ink| ink.fg.unwrap()) {
                assert!(
                    matches!(ink, Color::Reset | Color::Indexed(..16)) && ink != Color::Indexed(8),
                    "{ink:?}"
                );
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
