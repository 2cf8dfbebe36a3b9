//! The settings for this run: the defaults, then the settings file, then the flags.

use super::flags::ScreenArgs;
use super::output::usage_error;
use super::{colours, environment, locale};
use crate::settings::{Language, Palette, Setting, Settings};
use crate::store::{self, Store, Warning};
use crate::text::{ASCII_BARS, BLOCK_BARS, BarGlyphs, Text};
use crate::ui::{Colours, Glyphs};

pub struct Preferences {
    pub settings: Settings,
    pub themes: Vec<Palette>,
    pub warnings: Vec<Warning>,
    /// What [`Language::Auto`] stands for.
    pub locale: Language,
    pub glyphs: Glyphs,
    /// `None` when a script is reading, so that it leaves no trace.
    pub store: Option<Store>,
}

impl Preferences {
    /// Unless the output is `for_person`, the locale and the settings file are ignored, so that
    /// scripts get the same output everywhere.
    pub fn load(for_person: bool, flags: &ScreenArgs, language: Option<Language>) -> Self {
        let store = Store::locate();
        let mut warnings = Vec::new();
        let mut defaults = Settings::default();
        if colours::detect() < Colours::Indexed {
            defaults.theme = Palette::PLAIN.to_owned();
        }
        let (mut settings, themes) = match &store {
            Some(store) if for_person => {
                let themes = store.themes();
                let settings = store.settings(defaults, &themes.value).noting(&mut warnings);
                (settings, themes.noting(&mut warnings))
            }
            Some(store) if flags.theme.is_some() => (defaults, store.themes().value),
            _ => (defaults, store::built_in_themes()),
        };
        let is_console = environment::is_linux_console();
        // The file may have been written in a terminal that has kanji.
        if is_console && settings.language == Language::Ja {
            settings.language = Language::Auto;
        }
        settings.language = language.unwrap_or(settings.language);
        settings.delay = flags.delay.unwrap_or(settings.delay);
        settings.has_motion &= !flags.no_motion;
        if let Some(name) = &flags.theme
            && let Err(allowed) = settings.set(Setting::Theme, name, &themes)
        {
            let message =
                format!("there is no theme '{name}'; the themes are {}", allowed.join(", "));
            usage_error(&message);
        }
        settings.is_ascii |= flags.ascii;
        let has_unicode = for_person && locale::has_unicode();
        let locale = if has_unicode && !is_console { locale::language() } else { Language::En };
        let glyphs = if settings.is_ascii || !has_unicode {
            Glyphs::ASCII
        } else if is_console {
            Glyphs::CONSOLE
        } else {
            Glyphs::UNICODE
        };
        Self { settings, themes, warnings, locale, glyphs, store: store.filter(|_| for_person) }
    }

    pub fn text(&self) -> Text {
        Text::new(self.settings.language.or(self.locale))
    }

    pub fn is_ascii(&self) -> bool {
        self.glyphs == Glyphs::ASCII
    }

    pub fn bars(&self) -> BarGlyphs {
        if self.glyphs.has_blocks { BLOCK_BARS } else { ASCII_BARS }
    }
}
