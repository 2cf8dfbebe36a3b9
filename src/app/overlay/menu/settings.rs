//! The menu's page of settings. Each change shows at once, and is remembered.

use std::time::Duration;

use crate::app::keys::shortcut::CONFIRM;
use crate::app::keys::{Direction, Keymap, Navigation};
use crate::app::screen::{Screen, Transition};
use crate::app::session::Session;
use crate::settings::{Choice, Setting, stepped};

const PAUSES_MS: [u64; 6] = [0, 150, 300, 600, 1000, 2000];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SettingsCommand {
    Navigate(Navigation),
    /// Puts the cursor on a row, and steps its value forward or back.
    Adjust {
        row: usize,
        step: isize,
    },
}

#[derive(Clone, Copy, Debug, Default)]
pub struct SettingsPage {
    pub row: usize,
}

impl SettingsPage {
    /// The level is an option of each game, in the gallery.
    pub const ROWS: [Setting; 8] = [
        Setting::Theme,
        Setting::Marks,
        Setting::Keys,
        Setting::Delay,
        Setting::Motion,
        Setting::Warn,
        Setting::Bell,
        Setting::Language,
    ];

    fn adjust(&mut self, row: usize, step: isize, session: &mut Session) {
        let Some(&setting) = Self::ROWS.get(row) else { return };
        self.row = row;
        let Session { settings, themes, .. } = session;
        match setting {
            Setting::Marks => settings.marks = settings.marks.stepped(step),
            Setting::Keys => settings.keys = settings.keys.stepped(step),
            Setting::Motion => settings.has_motion = !settings.has_motion,
            Setting::Warn => settings.warns = !settings.warns,
            Setting::Bell => settings.has_bell = !settings.has_bell,
            Setting::Level | Setting::LargeLevel(_) | Setting::Ascii => return,
            Setting::Language => settings.language = settings.language.stepped(step),
            Setting::Delay => {
                // A pause from a flag or the file may lie between those on offer.
                let mut pauses = Vec::from(PAUSES_MS.map(Duration::from_millis));
                if let Err(place) = pauses.binary_search(&settings.delay) {
                    pauses.insert(place, settings.delay);
                }
                settings.delay = stepped(&pauses, &settings.delay, step);
            }
            Setting::Theme if themes.is_empty() => {}
            Setting::Theme => {
                let names: Vec<String> = themes.iter().map(|theme| theme.name.clone()).collect();
                settings.theme = stepped(&names, &settings.theme, step);
            }
        }
        session.remember(setting);
    }
}

impl Screen for SettingsPage {
    type Command = SettingsCommand;

    fn keymap(&self, _: &Session) -> Keymap<SettingsCommand> {
        let mut keymap = Keymap::with_arrows(SettingsCommand::Navigate);
        keymap.bind(CONFIRM, SettingsCommand::Adjust { row: self.row, step: 1 });
        keymap
    }

    fn handle(&mut self, command: SettingsCommand, session: &mut Session) -> Transition {
        match command {
            SettingsCommand::Navigate(Navigation::Step(
                side @ (Direction::Left | Direction::Right),
            )) => {
                self.adjust(self.row, side.columns(), session);
            }
            SettingsCommand::Navigate(navigation) => {
                self.row = navigation.round_list(self.row, Self::ROWS.len());
            }
            SettingsCommand::Adjust { row, step } => self.adjust(row, step, session),
        }
        Transition::Stay
    }
}
