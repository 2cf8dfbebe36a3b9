//! The user's choices, as plain types.

mod choice;
mod level;
mod options;
mod own_keys;
mod palette;

use std::time::Duration;

pub use choice::{Choice, stepped};
pub use level::{ByLargeBoard, LargeBoard, LevelChoice};
pub use options::{
    CrownLevel, CrownStyle, GameKind, KeyLayout, Language, Marks, Naming, Opener, Opponent,
    featured_boards,
};
pub use own_keys::{BINDABLE, Bindable, OwnKeys};
pub use palette::{Colour, Palette, Role};

use crate::boards::Rules;
use crate::decode::narrow;

/// The choices that are remembered between runs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub level: LevelChoice,
    /// The level on each kind of larger board, once one has been picked for it.
    pub large_levels: ByLargeBoard<Option<LevelChoice>>,
    pub marks: Marks,
    pub keys: KeyLayout,
    /// The pause before the machine answers.
    pub delay: Duration,
    /// The name of a [`Palette`].
    pub theme: String,
    pub language: Language,
    pub has_motion: bool,
    /// Whether the coach points out a threat unasked.
    pub warns: bool,
    /// Whether the bell rings for a friend on the network.
    pub has_bell: bool,
    pub own_keys: Vec<OwnKeys>,
    /// Whether to draw with ASCII only. Words stay in their language.
    pub is_ascii: bool,
}

/// One field of [`Settings`], by its name in the settings file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Level,
    LargeLevel(LargeBoard),
    Marks,
    Keys,
    Delay,
    Theme,
    Language,
    Motion,
    Ascii,
    Warn,
    Bell,
}

impl Choice for Setting {
    const ALL: &'static [Self] = &[
        Self::Level,
        Self::LargeLevel(LargeBoard::Ultimate),
        Self::LargeLevel(LargeBoard::Gomoku),
        Self::LargeLevel(LargeBoard::Other),
        Self::Marks,
        Self::Keys,
        Self::Delay,
        Self::Theme,
        Self::Language,
        Self::Motion,
        Self::Ascii,
        Self::Warn,
        Self::Bell,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::Level => "level",
            Self::LargeLevel(LargeBoard::Ultimate) => "ultimate-level",
            Self::LargeLevel(LargeBoard::Gomoku) => "gomoku-level",
            Self::LargeLevel(LargeBoard::Other) => "large-level",
            Self::Marks => "marks",
            Self::Keys => "keys",
            Self::Delay => "delay",
            Self::Theme => "theme",
            Self::Language => "lang",
            Self::Motion => "motion",
            Self::Ascii => "ascii",
            Self::Warn => "warn",
            Self::Bell => "bell",
        }
    }

    /// The file uses the flags' names, but someone may well write the menu's.
    fn from_name(name: &str) -> Option<Self> {
        match name.to_ascii_lowercase().as_str() {
            "warnings" => Some(Self::Warn),
            "pause" => Some(Self::Delay),
            "language" => Some(Self::Language),
            name => Self::ALL.iter().copied().find(|setting| setting.name() == name),
        }
    }
}

impl Settings {
    pub const MAX_DELAY_MS: u64 = 60_000;

    pub fn naming(&self, rules: Rules) -> Naming {
        Naming { rules, keys: self.keys }
    }

    /// A field as text, in the form that [`Self::set`] reads.
    pub fn get(&self, setting: Setting) -> String {
        match setting {
            Setting::Level => self.level.to_string(),
            Setting::LargeLevel(board) => {
                self.large_levels[board as usize].unwrap_or(self.level).to_string()
            }
            Setting::Marks => self.marks.name().to_owned(),
            Setting::Keys => self.keys.name().to_owned(),
            Setting::Delay => self.delay.as_millis().to_string(),
            Setting::Theme => self.theme.clone(),
            Setting::Language => self.language.name().to_owned(),
            Setting::Motion => self.has_motion.to_string(),
            Setting::Ascii => self.is_ascii.to_string(),
            Setting::Warn => self.warns.to_string(),
            Setting::Bell => self.has_bell.to_string(),
        }
    }

    /// Sets a field from text. The error lists the values that are allowed.
    pub fn set(&mut self, setting: Setting, text: &str, themes: &[Palette]) -> Result<(), Allowed> {
        match setting {
            Setting::Level => self.level = parse_level(text)?,
            Setting::LargeLevel(board) => {
                self.large_levels[board as usize] = Some(parse_level(text)?)
            }
            Setting::Marks => self.marks = parse_choice(text)?,
            Setting::Keys => self.keys = parse_choice(text)?,
            Setting::Delay => self.delay = parse_delay(text)?,
            Setting::Theme => self.theme = find_theme(text, themes)?,
            Setting::Language => self.language = parse_choice(text)?,
            Setting::Motion => self.has_motion = parse_switch(text)?,
            Setting::Ascii => self.is_ascii = parse_switch(text)?,
            Setting::Warn => self.warns = parse_switch(text)?,
            Setting::Bell => self.has_bell = parse_switch(text)?,
        }
        Ok(())
    }
}

/// The values that a setting may have, which are listed in answer to a bad one.
type Allowed = Vec<String>;

fn parse_choice<T: Choice>(text: &str) -> Result<T, Allowed> {
    T::from_name(text).ok_or_else(T::names)
}

fn parse_level(text: &str) -> Result<LevelChoice, Allowed> {
    text.parse().map_err(|_| LevelChoice::allowed())
}

fn parse_switch(text: &str) -> Result<bool, Allowed> {
    match text.to_ascii_lowercase().as_str() {
        "true" | "on" | "yes" => Ok(true),
        "false" | "off" | "no" => Ok(false),
        _ => Err(vec!["true".to_owned(), "false".to_owned()]),
    }
}

fn parse_delay(text: &str) -> Result<Duration, Allowed> {
    match text.parse() {
        Ok(millis) if millis <= Settings::MAX_DELAY_MS => Ok(Duration::from_millis(millis)),
        _ => Err(vec![format!("0-{}", Settings::MAX_DELAY_MS)]),
    }
}

/// The name of the theme that is called exactly this, or else of the first that is nearly so.
fn find_theme(name: &str, themes: &[Palette]) -> Result<String, Allowed> {
    if themes.iter().any(|theme| theme.name == name) {
        return Ok(name.to_owned());
    }
    match themes.iter().find(|theme| folded(&theme.name) == folded(name)) {
        Some(theme) => Ok(theme.name.clone()),
        None => Err(themes.iter().map(|theme| theme.name.clone()).collect()),
    }
}

/// A name without letter case, full-width forms or space at its ends.
fn folded(name: &str) -> String {
    name.trim().chars().map(narrow).flat_map(char::to_lowercase).collect()
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            level: LevelChoice::default(),
            large_levels: [None; 3],
            marks: Marks::default(),
            keys: KeyLayout::default(),
            delay: Duration::from_millis(300),
            theme: Palette::DEFAULT.to_owned(),
            has_motion: true,
            warns: false,
            has_bell: true,
            own_keys: Vec::new(),
            is_ascii: false,
            language: Language::default(),
        }
    }
}
