//! Words for what any game needs: the status bar's messages, the sides and the result.

use std::path::Path;

use fluent_bundle::FluentValue;

use super::{CoachMsg, CrownMsg, FriendMsg, LearnMsg, Msg, RecordMsg, Text, name, printable};
use crate::app::Message;
use crate::app::overlay::menu::Family;
use crate::boards::{Outcome, Player, Skill};
use crate::learn::Greeting;
use crate::record::{Sides, Who};
use crate::settings::{Choice, GameKind};

/// The words that the messages take for sides, and not for the names of people.
const WORDS_FOR_SIDES: [&str; 4] = ["user", "machine", "nobody", "free"];

impl Text {
    pub fn message(&self, message: &Message) -> String {
        match message {
            Message::WrongPosition => self.say(Msg::WrongPosition),
            Message::WrongInput => self.say(Msg::WrongInput),
            Message::WrongBoard => self.say(Msg::WrongBoard),
            Message::Forbidden(foul) => {
                self.fill(Msg::Forbidden, [("foul", self.foul(*foul).into())])
            }
            Message::StepBackFirst => self.say(RecordMsg::StepBackFirst),
            Message::OfRecord(notice) => self.fill(RecordMsg::Notice, [("notice", name(*notice))]),
            Message::AgainToDeleteMoves(moves) => {
                self.counted(RecordMsg::AgainToDeleteMoves, *moves)
            }
            Message::Exported(path) => self.exported_to(path),
            Message::FriendsMove => self.say(FriendMsg::FriendsMove),
            Message::NotConnected => self.say(FriendMsg::NotConnected),
            Message::NoCoachWithFriend => self.say(FriendMsg::NoCoachWithFriend),
            Message::FinishFirst => self.say(FriendMsg::FinishFirst),
            Message::Declined => self.say(FriendMsg::Declined),
            Message::Copied => self.say(FriendMsg::Copied),
            Message::OwnCode => self.say(FriendMsg::OwnCode),
            Message::OwnCodeAsReply => self.say(FriendMsg::OwnCodeAsReply),
            Message::StaleCode => self.say(FriendMsg::StaleCode),
            Message::RewrittenCode(shared) => self.counted(FriendMsg::RewrittenCode, shared + 1),
            Message::BadRecord(error) => self.read_error(error),
            Message::BadInvitation(error) => {
                self.fill(FriendMsg::BadInvitation, [("part", name(error))])
            }
            Message::NothingToResign => self.say(Msg::NothingToResign),
            Message::CoachWaitsForColours => self.say(Msg::CoachWaitsForColours),
            Message::MachineIsThinking => self.say(Msg::MachineIsThinking),
            Message::GameKept => self.say(Msg::GameKept),
            Message::GameIsOver => self.say(Msg::GameIsOver),
            Message::NothingToUndo => self.say(Msg::NothingToUndo),
            Message::NothingToRedo => self.say(Msg::NothingToRedo),
            Message::NothingToReview => self.say(Msg::NothingToReview),
            Message::AgainToDelete => self.say(Msg::AgainToDelete),
            Message::NoMistakes => self.say(CoachMsg::NoOwnMistakes),
            Message::NoWinToShow => self.say(Msg::NoWinToShow),
            Message::NoMistakesDue => self.say(LearnMsg::NoMistakesDue),
            Message::Illegal(illegal) => self.illegal(*illegal),
            Message::Caution(caution) => self.caution(*caution),
            Message::BotIsPlaying => self.say(CrownMsg::BotIsPlaying),
            Message::CopiedResult => self.say(LearnMsg::CopiedResult),
            Message::TenKindsAtMost => self.say(CrownMsg::TenKindsAtMost),
            Message::NoReplay => self.say(CrownMsg::NoReplay),
            Message::NoTerritories => self.say(CrownMsg::NoTerritories),
            Message::FollowTheGuide => self.say(CrownMsg::FollowTheGuide),
            Message::CannotUndoFurther => self.say(CrownMsg::CannotUndoFurther),
            Message::Warnings(warnings) => self.warnings(warnings),
        }
    }

    pub fn exported_to(&self, path: &Path) -> String {
        let path = printable(&path.to_string_lossy());
        self.fill(RecordMsg::Exported, [("path", path.into())])
    }

    pub fn greeting(&self, greeting: Greeting) -> String {
        let game = match greeting {
            Greeting::Streak(days) => return self.counted(Msg::GreetStreak, days + 1),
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
            Who::Friend(Some(name)) | Who::Named(_, name) => as_name(name.as_str()).into(),
            Who::Person(Player::X) => "X".into(),
            Who::Person(Player::O) => "O".into(),
            Who::Seat(Player::X) => self.say(Msg::FirstSeat).into(),
            Who::Seat(Player::O) => self.say(Msg::SecondSeat).into(),
            Who::Stones(Player::X) => self.say(Msg::Black).into(),
            Who::Stones(Player::O) => self.say(Msg::White).into(),
        }
    }

    /// A message whose one blank is a side.
    pub(super) fn about_side(&self, msg: Msg, who: Who) -> String {
        self.fill(msg, [("who", self.who(who))])
    }

    pub fn result(&self, sides: Sides, outcome: Outcome) -> String {
        self.won_by(sides.winner(outcome))
    }

    pub fn won_by(&self, winner: Option<Who>) -> String {
        match winner {
            Some(winner) => self.about_side(Msg::WonBy, winner),
            None => self.say(Msg::Drawn),
        }
    }

    pub fn turn(&self, who: Who) -> String {
        self.about_side(Msg::Turn, who)
    }

    /// The name on a side's card.
    pub fn player(&self, who: Who) -> String {
        self.about_side(Msg::Player, who)
    }

    /// A level by its name, or as "level 7".
    pub fn level(&self, level: Skill) -> String {
        match level {
            Skill::Named(level) => self.choice(level.name()),
            Skill::Rung(rung) => self.counted(Msg::NumberedLevel, rung.number()),
        }
    }

    /// A value of a setting, given its name in flags.
    pub fn choice(&self, name: &str) -> String {
        self.fill(Msg::Choice, [("choice", name.into())])
    }
}

/// A person's name, with a capital if the messages would otherwise take it for a side.
fn as_name(name: &str) -> String {
    if !WORDS_FOR_SIDES.contains(&name) {
        return name.to_owned();
    }
    let (initial, rest) = name.split_at(1);
    initial.to_uppercase() + rest
}
