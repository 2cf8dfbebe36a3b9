//! Words for the menu.

use super::boards::featured_name;
use super::{Msg, Text, printable};
use crate::app::overlay::menu::{Family, Gallery, GameOption};
use crate::boards::Rules;
use crate::settings::{Choice, Setting, Settings};

/// A row of the menu that has a value.
pub struct OptionWords {
    pub label: String,
    pub value: String,
    /// What the value means.
    pub about: String,
}

impl Text {
    pub fn family(&self, family: Family) -> String {
        self.fill(Msg::Family, [("family", family.name().into())])
    }

    /// A board by the name that the gallery has for it, where that says it all.
    pub fn board_title(&self, rules: Rules) -> String {
        match featured_name(rules).and_then(Family::from_name) {
            Some(family) => self.family(family),
            None => self.board_name(rules),
        }
    }

    pub fn about_game(&self, gallery: &Gallery) -> String {
        match (gallery.family, featured_name(gallery.rules().freestyle())) {
            (Family::Crown, _) => self.say(Msg::AboutCrown),
            (Family::AnySize, _) | (_, None) => self.say(Msg::AboutAnySize),
            (_, Some(name)) => self.fill(Msg::AboutBoard, [("choice", name.into())]),
        }
    }

    pub fn game_option(&self, gallery: &Gallery, option: GameOption) -> OptionWords {
        let (next, rules) = (gallery.matchup, gallery.rules());
        let (width, height) = rules.size();
        let (line, is_misere) =
            rules.shape().map_or((0, false), |shape| (shape.line(), shape.is_misere()));
        let goal = || self.rules_in_words(rules).unwrap_or_default();
        let (value, about) = match option {
            GameOption::Size => (rules.to_string(), goal()),
            GameOption::Rule => self.named(rules.rule(), Msg::AboutRule),
            GameOption::Swap2 => (self.switch(next.has_swap2), self.say(Msg::AboutSwap2)),
            GameOption::Clock => (
                next.clock.map_or(self.switch(false), |clock| clock.to_string()),
                self.say(Msg::AboutClock),
            ),
            GameOption::Width => (width.to_string(), goal()),
            GameOption::Height => (height.to_string(), goal()),
            GameOption::Line => (line.to_string(), goal()),
            GameOption::Misere => (self.switch(is_misere), goal()),
            GameOption::Opponent => self.named(next.opponent, Msg::AboutOpponent),
            GameOption::Level if rules.is_solved() => self.named(gallery.level(), Msg::AboutLevel),
            GameOption::Level => self.named(gallery.level(), Msg::AboutLevelElsewhere),
            GameOption::Opener => self.named(next.opener, Msg::AboutOpener),
            GameOption::Guided => (self.switch(gallery.is_guided), self.say(Msg::AboutGuided)),
            GameOption::CrownLevel => self.named(next.crown_level, Msg::AboutCrownLevel),
            GameOption::Players => {
                (next.crown_setup.players.to_string(), self.say(Msg::AboutPlayers))
            }
            GameOption::Style => match next.crown_company.style {
                Some(style) => self.named(style, Msg::AboutStyle),
                None => {
                    (self.choice("plain"), self.fill(Msg::AboutStyle, [("choice", "plain".into())]))
                }
            },
            GameOption::People => {
                (next.crown_company.people.to_string(), self.say(Msg::AboutPeople))
            }
            GameOption::Seat => (
                next.crown_company
                    .seat
                    .map_or(self.choice("by-lot"), |seat| (seat.index() + 1).to_string()),
                self.say(Msg::AboutSeat),
            ),
            GameOption::Set => (self.set_name(next.crown_setup.set), self.say(Msg::AboutSet)),
            GameOption::OwnCards => (self.choice("choose"), self.say(Msg::AboutOwnCards)),
            GameOption::Rares => {
                (self.switch(!next.crown_setup.no_rares), self.say(Msg::AboutRares))
            }
            GameOption::ChosenHands => {
                (self.switch(next.crown_setup.chosen_hands), self.say(Msg::AboutChosenHands))
            }
        };
        OptionWords {
            label: self.fill(Msg::GameOption, [("option", option.name().into())]),
            value,
            about,
        }
    }

    pub fn setting(&self, settings: &Settings, setting: Setting) -> OptionWords {
        let theme = |msg| self.fill(msg, [("name", printable(&settings.theme).into())]);
        let (value, about) = match setting {
            Setting::Level => self.named(settings.level, Msg::AboutLevel),
            Setting::Marks => self.named(settings.marks, Msg::AboutMarks),
            Setting::Keys => self.named(settings.keys, Msg::AboutKeys),
            Setting::Language => self.named(settings.language, Msg::AboutLanguage),
            Setting::Theme => (theme(Msg::ThemeName), theme(Msg::AboutTheme)),
            Setting::Motion => (self.switch(settings.has_motion), self.say(Msg::AboutMotion)),
            Setting::Warn => (self.switch(settings.warns), self.say(Msg::AboutWarn)),
            Setting::Ascii => (self.switch(settings.is_ascii), String::new()),
            Setting::Delay => (
                self.counted(Msg::Milliseconds, settings.delay.as_millis()),
                self.say(Msg::AboutPause),
            ),
        };
        OptionWords {
            label: self.fill(Msg::Setting, [("setting", setting.name().into())]),
            value,
            about,
        }
    }

    /// A value's name, and what `about` says of it.
    fn named(&self, value: impl Choice, about: Msg) -> (String, String) {
        (self.choice(value.name()), self.fill(about, [("choice", value.name().into())]))
    }

    fn switch(&self, is_on: bool) -> String {
        self.choice(if is_on { "on" } else { "off" })
    }
}
