//! Playing a cell that has been picked, now or when the machine has moved.

use super::state::BoardScreen;
use crate::app::message::Message;
use crate::app::screen::Transition;
use crate::app::session::Session;
use crate::boards::Spot;

impl BoardScreen {
    pub(super) fn place(&mut self, spot: Spot, session: &mut Session) -> Transition {
        // A cell that is already waiting will be taken by one side or the other before this move.
        let is_taken = self.position().mark(spot).is_some() || self.typed_ahead.contains(&spot);
        match self.position().after(spot) {
            _ if self.turn.is_over() => Transition::Stay,
            _ if let Some(obstacle) = self.obstacle() => Transition::Say(obstacle),
            _ if is_taken => self.picker.refuse(spot, Message::WrongPosition, session),
            // Only in a solved game is a move worth making without having seen the reply.
            _ if !self.turn.is_at_keyboard() && !self.rules().is_solved() => {
                self.picker.cursor = spot;
                Transition::Say(Message::MachineIsThinking)
            }
            Err(refusal) => self.picker.refuse(spot, refusal.into(), session),
            Ok(_) => {
                self.picker.point_at(spot);
                self.coach.wants_tip = false;
                self.undone.clear();
                self.awaits_release = true;
                self.typed_ahead.push_back(spot);
                self.play_typed_moves(session)
            }
        }
    }

    /// Plays the waiting moves for as long as the turn is at this keyboard.
    pub(super) fn play_typed_moves(&mut self, session: &mut Session) -> Transition {
        while self.turn.is_at_keyboard()
            && let Some(spot) = self.typed_ahead.pop_front()
        {
            match self.play(spot, session) {
                Ok(()) => {}
                // The machine took the cell. Typed slowly, the next key would have cleared the error.
                Err(_) if !self.typed_ahead.is_empty() => {}
                Err(_) => return self.picker.refuse(spot, Message::WrongPosition, session),
            }
        }
        Transition::Stay
    }
}
