//! Words for the game and the menu.

use fluent_bundle::FluentValue;

use super::boards::featured_name;
use super::{CrownMsg, Msg, Text, printable};
use crate::app::overlay::Item;
use crate::app::{Message, Session, Tally};
use crate::record::{Sides, Who};
use crate::settings::{Choice, Opponent};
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
    pub fn message(&self, message: &Message) -> String {
        self.say(match message {
            Message::WrongPosition => Msg::WrongPosition,
            Message::WrongInput => Msg::WrongInput,
            Message::WrongBoard => Msg::WrongBoard,
            Message::MachineIsThinking => Msg::MachineIsThinking,
            Message::AppliesToNextGame => Msg::AppliesToNextGame,
            Message::GameKept => Msg::GameKept,
            Message::GameIsOver => Msg::GameIsOver,
            Message::NothingToUndo => Msg::NothingToUndo,
            Message::NothingToRedo => Msg::NothingToRedo,
            Message::NothingToReview => Msg::NothingToReview,
            Message::NoMistakes => Msg::NoMistakes,
            Message::Illegal(illegal) => return self.illegal(*illegal),
            Message::Caution(caution) => return self.caution(*caution),
            Message::BotIsPlaying => return self.say(CrownMsg::BotIsPlaying),
            Message::NoTerritories => return self.say(CrownMsg::NoTerritories),
            Message::FollowTheGuide => return self.say(CrownMsg::FollowTheGuide),
            Message::CannotUndoFurther => return self.say(CrownMsg::CannotUndoFurther),
            Message::Warnings(warnings) => return self.warnings(warnings),
        })
    }

    pub fn result(&self, sides: Sides, outcome: Outcome) -> String {
        match outcome {
            Outcome::Won(winner) => self.fill(Msg::WonBy, [("who", sides.who(winner).into())]),
            Outcome::Drawn => self.say(Msg::Drawn),
        }
    }

    pub fn turn(&self, who: Who) -> String {
        self.fill(Msg::Turn, [("who", who.into())])
    }

    pub fn player(&self, sides: Sides, player: Player) -> String {
        let level = sides.level().map(|level| self.choice(level.name()));
        self.fill(Msg::Player, [("who", sides.who(player).into()), ("level", level.into())])
    }

    /// The part of the tally that concerns games like this one.
    pub fn tally(&self, tally: &Tally, sides: Sides) -> String {
        let drawn = ("drawn", tally.draws(sides).into());
        let wins = |name, who| (name, tally.wins(who).into());
        match sides.opponent() {
            Opponent::Machine => {
                let blanks = [wins("won", Who::User), drawn, wins("lost", Who::Machine)];
                self.fill(Msg::TallyAgainstMachine, blanks)
            }
            Opponent::Person => {
                let [x, o] = Player::BOTH.map(Who::Person);
                self.fill(Msg::TallyOfTwoPeople, [wins("x", x), wins("o", o), drawn])
            }
        }
    }

    /// A value of a setting, given its [`Choice::name`].
    pub fn choice(&self, name: &str) -> String {
        self.fill(Msg::Choice, [("choice", name.into())])
    }

    pub fn menu_entry(&self, session: &Session, item: Item) -> MenuEntry {
        let (settings, next) = (&session.settings, session.next);
        let pause = self.fill(Msg::Milliseconds, [("count", settings.delay.as_millis().into())]);
        let players = next.crown_setup.players.to_string();
        let board = self.board_name(next.rules);
        let theme = printable(&settings.theme);
        let (about, choice) = match item {
            Item::Level | Item::Opener if next.opponent == Opponent::Person => {
                let choice =
                    if item == Item::Level { settings.level.name() } else { next.opener.name() };
                (Msg::OnlyAgainstMachine, Some(choice))
            }
            Item::Level if !next.rules.is_solved() => {
                (Msg::AboutLevelElsewhere, Some(settings.level.name()))
            }
            Item::Level => (Msg::AboutLevel, Some(settings.level.name())),
            Item::Opener => (Msg::AboutOpener, Some(next.opener.name())),
            Item::Opponent => (Msg::AboutOpponent, Some(next.opponent.name())),
            Item::Board => (Msg::AboutBoard, Some(featured_name(next.rules).unwrap_or(&board))),
            Item::Marks => (Msg::AboutMarks, Some(settings.marks.name())),
            Item::Keys => (Msg::AboutKeys, Some(settings.keys.name())),
            Item::Pause => (Msg::AboutPause, Some(&*pause)),
            Item::Theme => (Msg::AboutTheme, Some(&*theme)),
            Item::Language => (Msg::AboutLanguage, Some(settings.language.name())),
            Item::CrownLevel => (Msg::AboutCrownLevel, Some(next.crown_level.name())),
            Item::Players => (Msg::AboutPlayers, Some(&*players)),
            Item::Set => (Msg::AboutSet, Some(self.set_name(next.crown_setup.set))),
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
            value: choice.map(|name| match item {
                Item::Board => board.clone(),
                Item::Theme => self.fill(Msg::ThemeName, [("name", name.into())]),
                Item::Pause | Item::Players | Item::Set => name.to_owned(),
                _ => self.choice(name),
            }),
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
