//! Words for the game.

use fluent_bundle::FluentValue;

use super::{CrownMsg, FriendMsg, LearnMsg, Msg, RecordMsg, Text, name, printable};
use crate::app::Message;
use crate::app::overlay::menu::Family;
use crate::boards::{Outcome, Player};
use crate::learn::Greeting;
use crate::record::{Sides, Who};
use crate::settings::GameKind;

impl Text {
    pub fn message(&self, message: &Message) -> String {
        self.say(match message {
            Message::WrongPosition => Msg::WrongPosition,
            Message::WrongInput => Msg::WrongInput,
            Message::WrongBoard => Msg::WrongBoard,
            Message::Forbidden(foul) => {
                return self.fill(Msg::Forbidden, [("foul", self.foul(*foul).into())]);
            }
            Message::StepBackFirst => return self.say(RecordMsg::StepBackFirst),
            Message::Exported(path) => {
                return self.fill(
                    RecordMsg::Exported,
                    [("path", printable(&path.to_string_lossy()).into())],
                );
            }
            Message::FriendsMove => return self.say(FriendMsg::FriendsMove),
            Message::NotConnected => return self.say(FriendMsg::NotConnected),
            Message::NoCoachWithFriend => return self.say(FriendMsg::NoCoachWithFriend),
            Message::FinishFirst => return self.say(FriendMsg::FinishFirst),
            Message::Declined => return self.say(FriendMsg::Declined),
            Message::Copied => return self.say(FriendMsg::Copied),
            Message::OwnCode => return self.say(FriendMsg::OwnCode),
            Message::StaleCode => return self.say(FriendMsg::StaleCode),
            Message::RewrittenCode(shared) => {
                return self.counted(FriendMsg::RewrittenCode, shared + 1);
            }
            Message::BadRecord(error) => return self.read_error(error),
            Message::BadInvitation(error) => {
                return self.fill(FriendMsg::BadInvitation, [("part", name(error))]);
            }
            Message::NothingToResign => Msg::NothingToResign,
            Message::CoachWaitsForColours => Msg::CoachWaitsForColours,
            Message::MachineIsThinking => Msg::MachineIsThinking,
            Message::GameKept => Msg::GameKept,
            Message::GameIsOver => Msg::GameIsOver,
            Message::NothingToUndo => Msg::NothingToUndo,
            Message::NothingToRedo => Msg::NothingToRedo,
            Message::NothingToReview => Msg::NothingToReview,
            Message::AgainToDelete => Msg::AgainToDelete,
            Message::NoMistakes => Msg::NoMistakes,
            Message::NoWinToShow => Msg::NoWinToShow,
            Message::NoMistakesDue => return self.say(LearnMsg::NoMistakesDue),
            Message::Illegal(illegal) => return self.illegal(*illegal),
            Message::Caution(caution) => return self.caution(*caution),
            Message::BotIsPlaying => return self.say(CrownMsg::BotIsPlaying),
            Message::TenKindsAtMost => return self.say(CrownMsg::TenKindsAtMost),
            Message::NoReplay => return self.say(CrownMsg::NoReplay),
            Message::NoTerritories => return self.say(CrownMsg::NoTerritories),
            Message::FollowTheGuide => return self.say(CrownMsg::FollowTheGuide),
            Message::CannotUndoFurther => return self.say(CrownMsg::CannotUndoFurther),
            Message::Warnings(warnings) => return self.warnings(warnings),
        })
    }

    pub fn greeting(&self, greeting: Greeting) -> String {
        let game = match greeting {
            Greeting::Lessons => return self.say(Msg::GreetLessons),
            Greeting::Unfinished(GameKind::Board(rules)) => self.board_title(rules),
            Greeting::Unfinished(GameKind::Crown) => self.family(Family::Crown),
        };
        self.fill(Msg::GreetUnfinished, [("game", game.into())])
    }

    /// A side, as the blank `who` of a message takes it.
    pub fn who(&self, who: Who) -> FluentValue<'static> {
        match who {
            Who::User => "user".into(),
            Who::Machine => "machine".into(),
            Who::Friend(None) => self.say(FriendMsg::Friend).into(),
            // The messages would take these names for the sides that they stand for.
            Who::Friend(Some(name)) | Who::Named(_, name) => match name.as_str() {
                word @ ("user" | "machine" | "nobody" | "free") => {
                    (word[..1].to_uppercase() + &word[1..]).into()
                }
                name => name.to_owned().into(),
            },
            Who::Person(Player::X) => "X".into(),
            Who::Person(Player::O) => "O".into(),
            Who::Seat(Player::X) => self.say(Msg::FirstSeat).into(),
            Who::Seat(Player::O) => self.say(Msg::SecondSeat).into(),
            Who::Stones(Player::X) => self.say(Msg::Black).into(),
            Who::Stones(Player::O) => self.say(Msg::White).into(),
        }
    }

    pub fn result(&self, sides: Sides, outcome: Outcome) -> String {
        self.won_by(sides.winner(outcome))
    }

    pub fn won_by(&self, winner: Option<Who>) -> String {
        winner.map_or(self.say(Msg::Drawn), |who| self.fill(Msg::WonBy, [("who", self.who(who))]))
    }

    pub fn turn(&self, who: Who) -> String {
        self.fill(Msg::Turn, [("who", self.who(who))])
    }

    /// The name on a side's card.
    pub fn player(&self, who: Who) -> String {
        self.fill(Msg::Player, [("who", self.who(who))])
    }

    /// A value of a setting, given its name in flags.
    pub fn choice(&self, name: &str) -> String {
        self.fill(Msg::Choice, [("choice", name.into())])
    }
}
