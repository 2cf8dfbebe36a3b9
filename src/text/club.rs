//! Words for what club play adds to a game: the opening, the clock, resigning and draws.

use std::time::Duration;

use super::{FriendMsg, Msg, Text, name};
use crate::app::{BoardScreen, Proposal, Question, Turn};
use crate::boards::Player;
use crate::record::{EarlyEnd, Seat, Swap2, SwapChoice, Who};

/// Minutes and seconds. It rounds up, so that it shows zero only when the time is up.
pub fn clock_face(left: Duration) -> String {
    let seconds = left.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

impl Text {
    /// What a person has to do in the opening, or else which colours came of it until play goes on.
    pub fn opening_news(&self, screen: &BoardScreen) -> Option<String> {
        let (swap2, ply) = (screen.record.swap2?, screen.moves().len());
        let who = |player| ("who", self.who(screen.record.who(player)));
        let colour = |player| ("colour", self.who(Who::Stones(player)));
        match (swap2, screen.turn) {
            (_, Turn::Over(_)) => None,
            (Swap2::Settled { stones, .. }, _) => {
                let (msg, player) = match screen.record.sides.user() {
                    Some(user) => (Msg::SwapSettled, user),
                    None => (Msg::SwapSettledForTwo, screen.record.shared().colour_of(Seat::First)),
                };
                (ply <= stones + 1).then(|| self.fill(msg, [colour(player)]))
            }
            (_, Turn::Choosing(player)) => Some(self.fill(Msg::SwapChoose, [who(player)])),
            (_, Turn::Keyboard(player)) => {
                let blanks = [
                    who(player),
                    colour(Player::at_ply(ply)),
                    ("count", (swap2.stones() - ply).into()),
                ];
                Some(self.fill(Msg::SwapPlace, blanks))
            }
            (_, Turn::Machine(..) | Turn::Friend(_)) => None,
        }
    }

    pub fn swap_choice(&self, choice: SwapChoice) -> String {
        let choice = match choice {
            SwapChoice::Colour(Player::X) => "black",
            SwapChoice::Colour(Player::O) => "white",
            SwapChoice::TwoMore => "two-more",
        };
        self.fill(Msg::SwapChoice, [("choice", choice.into())])
    }

    /// `who` gives the name of a side.
    pub fn board_question(&self, question: Question, who: impl Fn(Player) -> Who) -> String {
        let (msg, player) = match question {
            Question::Proposed(Proposal::Resignation(player)) => (Msg::AskResign, player),
            Question::Proposed(Proposal::Draw(player)) => (Msg::AskDraw, player),
            Question::FromFriend(ask) => return self.fill(FriendMsg::Asked, [("ask", name(ask))]),
        };
        self.fill(msg, [("who", self.who(who(player)))])
    }

    pub fn ending(&self, ending: EarlyEnd, who: impl Fn(Player) -> Who) -> String {
        match ending {
            EarlyEnd::Resigned(loser) => self.fill(Msg::Resigned, [("who", self.who(who(loser)))]),
            EarlyEnd::OutOfTime(loser) => {
                self.fill(Msg::OutOfTime, [("who", self.who(who(loser)))])
            }
            EarlyEnd::AgreedDraw => self.say(Msg::AgreedDraw),
        }
    }
}
