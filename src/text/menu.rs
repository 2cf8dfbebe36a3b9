//! Words for the menu.

use super::boards::featured_name;
use super::{Msg, Text, printable};
use crate::app::overlay::menu::{Family, Gallery, GameOption};
use crate::boards::{Rules, Rung, Skill};
use crate::learn::Standing;
use crate::settings::{Choice, LevelChoice, Setting, Settings};

/// A row of the menu that has a value.
pub struct OptionWords {
    pub label: String,
    pub value: String,
    /// What the value means.
    pub about: String,
}

/// A value in words, before it has its row's label.
struct ValueWords {
    value: String,
    about: String,
}

impl ValueWords {
    fn labelled(self, label: String) -> OptionWords {
        OptionWords { label, value: self.value, about: self.about }
    }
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

    /// A sentence or two on the game that is chosen in the gallery.
    pub fn about_game(&self, gallery: &Gallery) -> String {
        match gallery.family {
            Family::Crown => self.say(Msg::AboutCrown),
            Family::AnySize => self.say(Msg::AboutAnySize),
            _ => match featured_name(gallery.rules().freestyle()) {
                Some(name) => self.fill(Msg::AboutBoard, [("choice", name.into())]),
                None => self.say(Msg::AboutAnySize),
            },
        }
    }

    pub fn game_option(
        &self,
        gallery: &Gallery,
        option: GameOption,
        standing: &Standing,
    ) -> OptionWords {
        let label = self.fill(Msg::GameOption, [("option", option.name().into())]);
        self.option_value(gallery, option, standing).labelled(label)
    }

    fn option_value(
        &self,
        gallery: &Gallery,
        option: GameOption,
        standing: &Standing,
    ) -> ValueWords {
        let next = gallery.matchup;
        let setup = next.crown_setup;
        let company = next.crown_company;
        let rules = gallery.rules();
        let (width, height) = rules.size();
        let line = rules.shape().map_or(0, |shape| shape.line());
        let is_misere = rules.shape().is_some_and(|shape| shape.is_misere());
        match option {
            GameOption::Size => self.with_goal(rules, rules),
            GameOption::Rule => self.named(rules.rule(), Msg::AboutRule),
            GameOption::Swap2 => self.switch(next.has_swap2, Msg::AboutSwap2),
            GameOption::Clock => match next.clock {
                Some(clock) => self.explained(clock, Msg::AboutClock),
                None => self.switch(false, Msg::AboutClock),
            },
            GameOption::Width => self.with_goal(width, rules),
            GameOption::Height => self.with_goal(height, rules),
            GameOption::Line => self.with_goal(line, rules),
            GameOption::Misere => self.with_goal(self.on_or_off(is_misere), rules),
            GameOption::Opponent => self.named(next.opponent, Msg::AboutOpponent),
            GameOption::Level => self.level_choice(gallery.level(), rules, standing),
            GameOption::Opener => self.named(next.opener, Msg::AboutOpener),
            GameOption::Guided => self.switch(gallery.is_guided, Msg::AboutGuided),
            GameOption::CrownLevel => self.named(next.crown_level, Msg::AboutCrownLevel),
            GameOption::Players => self.explained(setup.players, Msg::AboutPlayers),
            GameOption::Style => match company.style {
                Some(style) => self.named(style, Msg::AboutStyle),
                None => self.by_name("plain", Msg::AboutStyle),
            },
            GameOption::People => self.explained(company.people, Msg::AboutPeople),
            GameOption::Seat => match company.seat {
                Some(seat) => self.explained(seat.index() + 1, Msg::AboutSeat),
                None => self.explained(self.choice("by-lot"), Msg::AboutSeat),
            },
            GameOption::Set => self.explained(self.set_name(setup.set), Msg::AboutSet),
            GameOption::OwnCards => self.explained(self.choice("choose"), Msg::AboutOwnCards),
            GameOption::Rares => self.switch(!setup.no_rares, Msg::AboutRares),
            GameOption::ChosenHands => self.switch(setup.chosen_hands, Msg::AboutChosenHands),
        }
    }

    fn level_choice(&self, choice: LevelChoice, rules: Rules, standing: &Standing) -> ValueWords {
        match choice {
            LevelChoice::Auto => {
                let next = ("level", self.level(standing.next_level(rules)).into());
                ValueWords { value: self.choice("auto"), about: self.fill(Msg::AboutAuto, [next]) }
            }
            LevelChoice::Fixed(Skill::Named(level)) if rules.is_solved() => {
                self.named(level, Msg::AboutLevel)
            }
            LevelChoice::Fixed(Skill::Named(level)) => self.named(level, Msg::AboutLevelElsewhere),
            LevelChoice::Fixed(Skill::Rung(rung)) => {
                let manner = ("manner", manner_of(rung, rules).into());
                ValueWords { value: choice.to_string(), about: self.fill(Msg::AboutRung, [manner]) }
            }
        }
    }

    pub fn setting(&self, settings: &Settings, setting: Setting) -> OptionWords {
        let label = self.fill(Msg::Setting, [("setting", setting.name().into())]);
        self.setting_value(settings, setting).labelled(label)
    }

    fn setting_value(&self, settings: &Settings, setting: Setting) -> ValueWords {
        match setting {
            Setting::Marks => self.named(settings.marks, Msg::AboutMarks),
            Setting::Keys => self.named(settings.keys, Msg::AboutKeys),
            Setting::Language => self.named(settings.language, Msg::AboutLanguage),
            Setting::Theme => {
                let of_theme = |msg| self.fill(msg, [("name", printable(&settings.theme).into())]);
                ValueWords { value: of_theme(Msg::ThemeName), about: of_theme(Msg::AboutTheme) }
            }
            Setting::Motion => self.switch(settings.has_motion, Msg::AboutMotion),
            Setting::Warn => self.switch(settings.warns, Msg::AboutWarn),
            Setting::Bell => self.switch(settings.has_bell, Msg::AboutBell),
            // These have no row on the page.
            Setting::Level | Setting::LargeLevel(_) | Setting::Ascii => {
                ValueWords { value: settings.get(setting), about: String::new() }
            }
            Setting::Delay => {
                let delay = self.counted(Msg::Milliseconds, settings.delay.as_millis());
                self.explained(delay, Msg::AboutPause)
            }
        }
    }

    /// One of several values, and what `about`, which has a variant for each, says of it.
    fn named(&self, value: impl Choice, about: Msg) -> ValueWords {
        self.by_name(value.name(), about)
    }

    fn by_name(&self, name: &str, about: Msg) -> ValueWords {
        ValueWords { value: self.choice(name), about: self.fill(about, [("choice", name.into())]) }
    }

    /// A value of an option whose explanation is the same for all of them.
    fn explained(&self, value: impl ToString, about: Msg) -> ValueWords {
        ValueWords { value: value.to_string(), about: self.say(about) }
    }

    /// A value that shapes the board, which is explained by the goal of the game on that board.
    fn with_goal(&self, value: impl ToString, rules: Rules) -> ValueWords {
        let about = self.rules_in_words(rules).unwrap_or_default();
        ValueWords { value: value.to_string(), about }
    }

    fn switch(&self, is_on: bool, about: Msg) -> ValueWords {
        self.explained(self.on_or_off(is_on), about)
    }

    fn on_or_off(&self, is_on: bool) -> String {
        self.choice(if is_on { "on" } else { "off" })
    }
}

/// How a rung plays, by its name in the messages.
fn manner_of(rung: Rung, rules: Rules) -> &'static str {
    let (last_to_overlook, last_to_compare) = if rules.is_ultimate() { (4, 8) } else { (7, 11) };
    match rung.number() {
        ..=2 => "careless",
        number if number <= last_to_overlook => "overlooks",
        number if number <= last_to_compare => "compares",
        _ => "reads",
    }
}
