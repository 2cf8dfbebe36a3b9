//! How things look and read: the terminal's abilities, and the user's theme and language.

use super::{Colours, Glyphs, Theme};
use crate::app::App;
use crate::settings::{Language, Palette};
use crate::text::Text;

/// What the terminal and its locale allow. It does not change during a run.
#[derive(Clone, Copy, Debug)]
pub struct Display {
    pub glyphs: Glyphs,
    pub colours: Colours,
    /// What [`Language::Auto`] stands for.
    pub locale: Language,
}

pub struct Look {
    pub display: Display,
    /// Kept between frames, because its messages take a moment to parse.
    text: Text,
}

impl Look {
    pub fn new(display: Display, text: Text) -> Self {
        Self { display, text }
    }

    pub(super) fn text(&mut self, app: &App) -> &Text {
        let language = app.settings.language.or(self.display.locale);
        if self.text.language() != language {
            self.text = Text::new(language);
        }
        &self.text
    }

    pub(super) fn theme(&self, app: &App) -> Theme {
        let chosen = app.themes.iter().find(|theme| theme.name == app.settings.theme);
        Theme::new(chosen.unwrap_or(&Palette::default()), self.display.colours)
    }
}
