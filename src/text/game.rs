//! Words for the game and the menu.

use fluent_bundle::FluentValue;

use super::boards::featured_name;
use super::{CrownMsg, Msg, Text, printable};
use crate::app::menu::Item;
use crate::app::{App, Notice, Tally};
use crate::record::{Seats, Who};
use crate::settings::Choice;
use crate::tictactoe::{Outcome, Player};

impl From<Who> for FluentValue<'_> {
    fn from(who: Who) -> Self {
        Self::from(match who {
            Who::User => "user",
            Who::Machine => "machine",
            Who::Person(Player::X) => "X",
            Who::Person(Player::O) => "O",
        })
    }
}

impl Text {
    pub fn notice(&self, notice: &Notice) -> String {
        self.say(match notice {
            Notice::WrongPosition => Msg::WrongPosition,
            Notice::WrongInput => Msg::WrongInput,
            Notice::WrongBoard => Msg::WrongBoard,
            Notice::MachineIsThinking => Msg::MachineIsThinking,
            Notice::AppliesToNextGame => Msg::AppliesToNextGame,
            Notice::GameKept => Msg::GameKept,
            Notice::GameIsOver => Msg::GameIsOver,
            Notice::NothingToUndo => Msg::NothingToUndo,
            Notice::NothingToRedo => Msg::NothingToRedo,
            Notice::NothingToReview => Msg::NothingToReview,
            Notice::NoMistakes => Msg::NoMistakes,
            Notice::Illegal(illegal) => return self.illegal(*illegal),
            Notice::Caution(caution) => return self.caution(*caution),
            Notice::BotIsPlaying => return self.say(CrownMsg::BotIsPlaying),
            Notice::NoTerritories => return self.say(CrownMsg::NoTerritories),
            Notice::FollowTheGuide => return self.say(CrownMsg::FollowTheGuide),
            Notice::CannotUndoFurther => return self.say(CrownMsg::CannotUndoFurther),
            Notice::Warnings(warnings) => return self.warnings(warnings),
        })
    }

    pub fn result(&self, seats: Seats, outcome: Outcome) -> String {
        match outcome {
            Outcome::Won(winner) => self.fill(Msg::WonBy, [("who", seats.who(winner).into())]),
            Outcome::Drawn => self.say(Msg::Drawn),
        }
    }

    pub fn turn(&self, who: Who) -> String {
        self.fill(Msg::Turn, [("who", who.into())])
    }

    pub fn player(&self, seats: Seats, player: Player) -> String {
        let level = match seats {
            Seats::Machine { level, .. } => self.choice(level.name()),
            Seats::TwoPeople => String::new(),
        };
        self.fill(Msg::Player, [("who", seats.who(player).into()), ("level", level.into())])
    }

    /// The part of the tally that concerns games like this one.
    pub fn tally(&self, tally: &Tally, seats: Seats) -> String {
        let drawn = ("drawn", tally.draws(seats).into());
        let wins = |name, who| (name, tally.wins(who).into());
        match seats {
            Seats::Machine { .. } => {
                let blanks = [wins("won", Who::User), drawn, wins("lost", Who::Machine)];
                self.fill(Msg::TallyAgainstMachine, blanks)
            }
            Seats::TwoPeople => {
                let [x, o] = Player::BOTH.map(Who::Person);
                self.fill(Msg::TallyOfTwoPeople, [wins("x", x), wins("o", o), drawn])
            }
        }
    }

    /// A value of a setting, given its [`Choice::name`].
    pub fn choice(&self, name: &str) -> String {
        self.fill(Msg::Choice, [("choice", name.into())])
    }

    pub fn menu_entry(&self, app: &App, item: Item) -> MenuEntry {
        let settings = &app.settings;
        let pause = self.fill(Msg::Milliseconds, [("count", settings.delay.as_millis().into())]);
        let players = app.crown_setup.players.to_string();
        let board = self.board_name(app.rules);
        let theme = printable(&settings.theme);
        let (about, choice) = match item {
            Item::Level => (Msg::AboutLevel, Some(settings.level.name())),
            Item::Opener => (Msg::AboutOpener, Some(app.opener.name())),
            Item::Opponent => (Msg::AboutOpponent, Some(app.opponent.name())),
            Item::Board => (Msg::AboutBoard, Some(featured_name(app.rules).unwrap_or(&board))),
            Item::Marks => (Msg::AboutMarks, Some(settings.marks.name())),
            Item::Keys => (Msg::AboutKeys, Some(settings.keys.name())),
            Item::Pause => (Msg::AboutPause, Some(&*pause)),
            Item::Theme => (Msg::AboutTheme, Some(&*theme)),
            Item::Language => (Msg::AboutLanguage, Some(settings.language.name())),
            Item::CrownLevel => (Msg::AboutCrownLevel, Some(app.crown_level.name())),
            Item::Players => (Msg::AboutPlayers, Some(&*players)),
            Item::Set => (Msg::AboutSet, Some(self.set_name(app.crown_setup.set))),
            Item::Guided => (Msg::AboutGuided, None),
            Item::SkipGuide => (Msg::AboutSkipGuide, None),
            Item::Crown => (Msg::AboutCrown, None),
            Item::TicTacToe => (Msg::AboutTicTacToe, None),
            Item::NewGame => (Msg::AboutNewGame, None),
            Item::Continue => (Msg::AboutContinue, None),
            Item::History => (Msg::AboutHistory, None),
            Item::Statistics => (Msg::AboutStatistics, None),
            Item::Quit => (Msg::AboutQuit, None),
        };
        MenuEntry {
            label: self.fill(Msg::MenuItem, [("item", <&str>::from(item).into())]),
            value: choice.map(|name| self.choice(name)),
            about: self.fill(about, [("choice", choice.into())]),
        }
    }
}

pub struct MenuEntry {
    pub label: String,
    /// The current value, if the entry is a setting.
    pub value: Option<String>,
    pub about: String,
}
