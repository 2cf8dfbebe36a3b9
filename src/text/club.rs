//! Words for what club play adds to a game: the opening, the clock, resigning and draws.

use std::time::Duration;

use super::{FriendMsg, Msg, Text, name};
use crate::app::{BoardScreen, Proposal, Question, Turn};
use crate::boards::Player;
use crate::record::{EarlyEnd, Record, Seat, Swap2, SwapChoice, Who};

/// The time in minutes and seconds. It is rounded up, so that it is zero only when the time is up.
pub fn clock_face(left: Duration) -> String {
    let seconds = left.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

impl Text {
    /// What a person has to do in the opening, or else which colours came of it, until play goes
    /// on.
    pub fn opening_news(&self, screen: &BoardScreen) -> Option<String> {
        let swap2 = screen.record.swap2?;
        let ply = screen.moves().len();
        if matches!(screen.turn, Turn::Over(_)) {
            return None;
        }
        if let Swap2::Settled { stones, .. } = swap2 {
            let is_fresh = ply <= stones + 1;
            return is_fresh.then(|| self.settled_colours(&screen.record));
        }
        let who = |player| self.who(screen.record.who(player));
        match screen.turn {
            Turn::Choosing(player) => Some(self.fill(Msg::SwapChoose, [("who", who(player))])),
            Turn::Keyboard(player) => {
                let colour = self.who(Who::Stones(Player::at_ply(ply)));
                let blanks = [
                    ("who", who(player)),
                    ("colour", colour),
                    ("number", (ply + 1).into()),
                    ("total", swap2.stones().into()),
                ];
                Some(self.fill(Msg::SwapPlace, blanks))
            }
            Turn::Machine(..) | Turn::Friend(_) | Turn::Over(_) => None,
        }
    }

    /// Says which colour the user has, or between two people which the first has.
    fn settled_colours(&self, record: &Record) -> String {
        let (msg, player) = match record.sides.user() {
            Some(user) => (Msg::SwapSettled, user),
            None => (Msg::SwapSettledForTwo, record.shared().colour_of(Seat::First)),
        };
        self.fill(msg, [("colour", self.who(Who::Stones(player)))])
    }

    pub fn swap_choice(&self, choice: SwapChoice) -> String {
        let choice = match choice {
            SwapChoice::Colour(Player::X) => "black",
            SwapChoice::Colour(Player::O) => "white",
            SwapChoice::TwoMore => "two-more",
        };
        self.fill(Msg::SwapChoice, [("choice", choice.into())])
    }

    /// The question that waits for a yes or a no. `who` gives the name of a side.
    pub fn board_question(&self, question: Question, who: impl Fn(Player) -> Who) -> String {
        match question {
            Question::Proposed(Proposal::Resignation(player)) => {
                self.about_side(Msg::AskResign, who(player))
            }
            Question::Proposed(Proposal::Draw(player)) => {
                self.about_side(Msg::AskDraw, who(player))
            }
            Question::FromFriend(ask) => self.fill(FriendMsg::Asked, [("ask", name(ask))]),
        }
    }

    /// Why a game ended before the board decided it. `who` gives the name of a side.
    pub fn ending(&self, ending: EarlyEnd, who: impl Fn(Player) -> Who) -> String {
        match ending {
            EarlyEnd::Resigned(loser) => self.about_side(Msg::Resigned, who(loser)),
            EarlyEnd::OutOfTime(loser) => self.about_side(Msg::OutOfTime, who(loser)),
            EarlyEnd::AgreedDraw => self.say(Msg::AgreedDraw),
        }
    }
}
