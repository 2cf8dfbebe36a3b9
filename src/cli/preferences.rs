//! The settings for this run: the defaults, then the settings file, then the flags.

use super::flags::ScreenArgs;
use super::output::usage_error;
use super::{colours, environment, locale};
use crate::settings::{Language, Palette, Setting, Settings};
use crate::store::{self, Store, Warning};
use crate::text::{ASCII_BARS, BLOCK_BARS, BarGlyphs, Text};
use crate::ui::{Colours, Glyphs};

/// Who reads the output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Person,
    /// The locale and the settings file are ignored, so that the output is the same everywhere.
    Script,
}

pub struct Preferences {
    pub settings: Settings,
    pub themes: Vec<Palette>,
    pub warnings: Vec<Warning>,
    /// What [`Language::Auto`] stands for.
    pub locale: Language,
    pub glyphs: Glyphs,
    /// This is `None` when a script is reading, so that it leaves no trace.
    pub store: Option<Store>,
}

impl Preferences {
    pub fn load(audience: Audience, flags: &ScreenArgs, language: Option<Language>) -> Self {
        let mut preferences = Self::defaults();
        if audience == Audience::Person {
            preferences.read_files();
            preferences.read_locale();
        } else if flags.theme.is_some()
            && let Some(store) = Store::locate()
        {
            // Even a script may name a theme of the user's own.
            preferences.themes = store.themes().value;
        }
        if preferences.themes.is_empty() {
            preferences.themes = store::built_in_themes();
        }
        preferences.obey(flags, language);
        preferences
    }

    fn defaults() -> Self {
        let mut settings = Settings::default();
        if colours::detect() < Colours::Indexed {
            settings.theme = Palette::PLAIN.to_owned();
        }
        Self {
            settings,
            themes: Vec::new(),
            warnings: Vec::new(),
            locale: Language::En,
            glyphs: Glyphs::ASCII,
            store: None,
        }
    }

    fn read_files(&mut self) {
        let Some(store) = Store::locate() else { return };
        let themes = store.themes();
        let settings = store.settings(self.settings.clone(), &themes.value);
        self.settings = settings.keep_warnings_in(&mut self.warnings);
        self.themes = themes.keep_warnings_in(&mut self.warnings);
        self.store = Some(store);
        // The file may have been written in a terminal that has kanji.
        if environment::is_linux_console() && self.settings.language == Language::Ja {
            self.settings.language = Language::Auto;
        }
    }

    /// Without Unicode, the game stays in English and in ASCII.
    fn read_locale(&mut self) {
        if !locale::has_unicode() {
            return;
        }
        if environment::is_linux_console() {
            self.glyphs = Glyphs::CONSOLE;
        } else {
            self.glyphs = Glyphs::UNICODE;
            self.locale = locale::language();
        }
    }

    fn obey(&mut self, flags: &ScreenArgs, language: Option<Language>) {
        let settings = &mut self.settings;
        settings.language = language.unwrap_or(settings.language);
        settings.delay = flags.delay.unwrap_or(settings.delay);
        settings.has_motion &= !flags.no_motion;
        settings.is_ascii |= flags.ascii;
        if settings.is_ascii {
            self.glyphs = Glyphs::ASCII;
        }
        if let Some(name) = &flags.theme
            && let Err(allowed) = settings.set(Setting::Theme, name, &self.themes)
        {
            let allowed = allowed.join(", ");
            usage_error(&format!("there is no theme '{name}'; the themes are {allowed}"));
        }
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
