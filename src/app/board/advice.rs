//! The commands that ask the coach for something.

use super::state::BoardScreen;
use crate::app::message::Message;
use crate::app::screen::{Destination, Transition};
use crate::app::session::Session;

impl BoardScreen {
    pub(super) fn give_tip(&mut self, session: &mut Session) -> Transition {
        if let Some(reason) = self.reason_for_no_advice() {
            return Transition::Say(reason);
        }
        self.note_help();
        self.coach.ask_for_tip(&self.record, self.turn, session);
        self.point_at_tip();
        Transition::Stay
    }

    pub(super) fn give_values(&mut self, session: &mut Session) -> Transition {
        if let Some(reason) = self.reason_for_no_advice() {
            return Transition::Say(reason);
        }
        self.note_help();
        self.coach.ask_for_values(&self.record, self.turn, session);
        Transition::Stay
    }

    fn reason_for_no_advice(&self) -> Option<Message> {
        if self.is_coach_silent() {
            Some(Message::NoCoachWithFriend)
        } else if self.turn.is_over() {
            Some(Message::GameIsOver)
        } else if self.record.is_in_opening() {
            Some(Message::CoachWaitsForColours)
        } else {
            None
        }
    }

    /// Enter then takes the tip. On a larger board its cell could otherwise be out of sight.
    pub(super) fn point_at_tip(&mut self) {
        if let Some(analysis) = self.coach.tip() {
            self.picker.move_cursor_to(analysis.tip.spot);
        }
    }

    pub(super) fn review(&mut self) -> Transition {
        if self.is_coach_silent() {
            return Transition::Say(Message::NoCoachWithFriend);
        }
        if self.moves().is_empty() {
            return Transition::Say(Message::NothingToReview);
        }
        self.note_help();
        Transition::Open(Destination::Review(self.record.clone()))
    }

    fn note_help(&mut self) {
        if !self.turn.is_over() {
            self.record.helped = true;
        }
    }
}
