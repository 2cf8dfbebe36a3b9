//! A game on a board, in line mode. It is told as a [`transcript`] or [`described`] in sentences.

mod described;
mod friend;
mod notices;
mod transcript;

use super::input::{Input, Reading};
use super::narrator::{End, Happened, Narrator, Step, Voice};
use crate::app::{Action, BoardCommand, BoardScreen, Command, News, PickerCommand};
use crate::boards::rules::Labels;
use crate::protocol::Status;
use crate::text::{FriendMsg, Msg, RecordMsg};

impl Narrator for BoardScreen {
    fn reading(&self) -> Reading {
        Reading::on_board(self.rules())
    }

    fn greeting(&self, voice: &Voice) -> Option<String> {
        if voice.session.is_described() || self.peer().is_some() {
            return None;
        }
        let has_digits = self.rules().labels() == Labels::Digit;
        let greeting = if has_digits { Msg::LineGreeting } else { Msg::LabelGreeting };
        let range = notices::naming(self, voice).range();
        Some(voice.text.fill(greeting, [("range", range.into())]))
    }

    /// The user's move is shown before the machine thinks about its own.
    fn waits_for_the_machine(&self) -> bool {
        false
    }

    fn narrate(&self, happened: &Happened, voice: &mut Voice) {
        if let Some(peer) = self.peer() {
            friend::tell_connection(self, peer, happened, voice);
        }
        if self.lobby().is_none() && concerns_the_game(happened) {
            if voice.session.is_described() {
                described::narrate(self, happened, voice);
            } else {
                transcript::narrate(self, happened, voice);
            }
        }
        if let Some(peer) = self.peer() {
            friend::tell_what_waits(self, peer, happened, voice);
        }
        if notices::is_new_turn(happened) {
            tell_what_follows(self, voice);
        }
        let is_back = notices::is_new_turn(happened) || happened.has(News::Uncovered);
        if is_back && self.turn.is_over() && voice.has_listener() {
            voice.say(RecordMsg::AfterGameKeys);
        }
    }

    fn next_step(&self, voice: &mut Voice) -> Step {
        if let Some(peer) = self.peer() {
            return match peer.status() {
                Status::Failed(failure) => Step::End(End::Failed(voice.text.failure(failure))),
                _ => Step::Listen,
            };
        }
        // A game by message is played one turn at a time. A listener who only looks at one stays.
        if self.turn.is_friends() && (self.has_code_to_send() || !voice.has_listener()) {
            return Step::End(End::Done);
        }
        if !self.turn.is_over() || voice.has_listener() {
            return Step::Listen;
        }
        let sides = self.record.sides;
        let is_match = voice.session.wins_for_match(sides).is_some();
        if is_match && voice.session.match_winner(sides).is_none() {
            return Step::Run(Command::Board(BoardCommand::NewGame));
        }
        Step::End(End::Done)
    }

    fn is_ready_for(&self, input: &Input) -> bool {
        self.peer().is_none_or(|peer| friend::is_ready_for(self, peer, input))
    }

    fn understand(&self, input: &Input, voice: &mut Voice) -> Option<Action> {
        let Input::Text(label) = input else { return Some(Action::Key(input.key())) };
        let pick = PickerCommand::of_label(label, notices::naming(self, voice));
        Some(Action::Command(Command::Board(BoardCommand::Pick(pick))))
    }

    fn gives_up(&self, has_input_ended: bool, voice: &Voice) -> Option<End> {
        match self.peer() {
            Some(peer) => {
                friend::is_finished(self, peer, has_input_ended, voice).then_some(End::Done)
            }
            None if !has_input_ended => None,
            None if self.turn.is_over() || self.turn.is_friends() => Some(End::Done),
            None => Some(End::Failed(voice.text.say(Msg::InputEnded))),
        }
    }
}

/// Whether there is more to tell than how the connection stands.
fn concerns_the_game(happened: &Happened) -> bool {
    let is_about_the_friend = |news: &News| matches!(news, News::Connection | News::Request);
    happened.input.is_some()
        || happened.message.is_some()
        || !happened.news.iter().all(is_about_the_friend)
}

/// Tells the code that is to be sent, or the score of a match, when a turn calls for either.
fn tell_what_follows(screen: &BoardScreen, voice: &mut Voice) {
    if screen.is_by_message() && (screen.has_code_to_send() || screen.turn.is_friends()) {
        voice.say(FriendMsg::SendCode);
        voice.line(screen.code());
    }
    let sides = screen.record.sides;
    if screen.turn.is_over() && voice.session.wins_for_match(sides).is_some() {
        voice.line(voice.text.match_score(sides, voice.session));
        voice.lines(voice.text.match_won(sides, voice.session));
    }
}
