//! What the two ways of telling a board game have in common.

use super::input::Input;
use crate::app::{BoardScreen, Command, Message, Turn};
use crate::boards::{Player, Spot};
use crate::record::{Sides, Who};
use crate::settings::{Naming, Settings};
use crate::text::{Msg, Text, clock_face};

/// The state that there is to tell.
#[derive(Clone, Copy)]
pub struct State<'a> {
    pub screen: &'a BoardScreen,
    pub settings: &'a Settings,
    pub message: Option<&'a Message>,
}

impl State<'_> {
    pub fn naming(self) -> Naming {
        self.settings.naming(self.screen.rules())
    }

    /// Until the colours are settled, the stones belong to nobody.
    pub fn sides(self) -> Sides {
        if self.screen.is_in_opening() { Sides::TWO_PEOPLE } else { self.screen.sides }
    }

    pub fn move_made(self, text: &Text, ply: usize, spot: Spot) -> String {
        if self.screen.swap2.is_none_or(|swap2| ply >= swap2.stones()) {
            return text.move_made(self.screen.sides, self.naming(), ply, spot);
        }
        let colour = text.who(Who::Stones(Player::at_ply(ply)));
        text.fill(Msg::StonePlaced, [("colour", colour), ("cell", self.naming().of(spot).into())])
    }

    /// What a person must know before acting: the opening's demands, forbidden points, the clocks.
    pub fn notices(self, text: &Text) -> Vec<String> {
        let screen = self.screen;
        if matches!(screen.turn, Turn::Machine(..) | Turn::Over(_)) {
            return Vec::new();
        }
        let mut notices = Vec::from_iter(text.opening_news(screen));
        let choices =
            (1..).zip(screen.swap_choices()).filter(|_| matches!(screen.turn, Turn::Choosing(_)));
        notices
            .extend(choices.map(|(key, &choice)| format!("{key}: {}", text.swap_choice(choice))));
        notices.extend(text.forbidden_points(screen.position(), self.naming()));
        for (timer, player) in
            screen.timer.into_iter().flat_map(|timer| Player::BOTH.map(|player| (timer, player)))
        {
            let time = clock_face(timer.clock.left[player as usize]);
            notices.push(text.fill(
                Msg::TimeLeft,
                [("who", text.who(screen.sides.who(player))), ("time", time.into())],
            ));
        }
        notices
    }

    /// Why the game ended, if the board did not end it, and the result.
    pub fn result(self, text: &Text) -> Vec<String> {
        let (sides, Turn::Over(outcome)) = (self.screen.sides, self.screen.turn) else {
            return Vec::new();
        };
        let ending =
            self.screen.ending.map(|ending| text.ending(ending, |player| sides.who(player)));
        ending.into_iter().chain([text.result(sides, outcome)]).collect()
    }

    pub fn question(self, text: &Text) -> Option<String> {
        Some(text.proposal(self.screen.proposal?, |player| self.screen.sides.who(player)))
    }

    pub fn warning(self, text: &Text) -> Option<String> {
        Some(text.danger(self.screen.coach.danger?, self.naming()))
    }
}

pub trait Narrator {
    /// What to print first.
    fn opening(&mut self, state: State) -> String;

    /// What to print once the reducer has had `input`, which meant `command`. With neither, it
    /// has had the machine's reply.
    fn after(&mut self, state: State, input: Option<&Input>, command: Option<Command>) -> String;
}
