//! Taking moves back and putting them down again.

use super::state::BoardScreen;
use crate::app::message::Message;
use crate::app::screen::Transition;
use crate::app::session::Session;

impl BoardScreen {
    pub(super) fn undo(&mut self, session: &mut Session) -> Transition {
        // A move that is still waiting for its turn is the user's last one.
        match (self.typed_ahead.pop_back(), self.sides.last_keyboard_ply(&self.board)) {
            (Some(spot), _) => self.picker.cursor = spot,
            (None, Some(ply)) => self.rewind(ply, session),
            (None, None) => return Transition::Say(Message::NothingToUndo),
        }
        Transition::Stay
    }

    /// Goes back to the first `ply` moves.
    pub(in crate::app) fn rewind(&mut self, ply: usize, session: &mut Session) {
        for spot in self.board.rewind(ply).into_iter().rev() {
            self.undone.push_front(spot);
            self.picker.cursor = spot;
        }
        self.typed_ahead.clear();
        self.coach.wants_tip = false;
        self.helped = true;
        self.pass_turn(session);
    }

    /// Replays a move, and the replies to it up to the next turn at this keyboard.
    pub(super) fn redo(&mut self, session: &mut Session) -> Transition {
        let Some(&first) = self.undone.front() else {
            return Transition::Say(Message::NothingToRedo);
        };
        self.picker.cursor = first;
        self.coach.wants_tip = false;
        while let Some(spot) = self.undone.pop_front()
            && self.board.play(spot).is_ok()
            && self.position().to_move().is_some_and(|next| !self.sides.is_at_keyboard(next))
        {
        }
        self.pass_turn(session);
        Transition::Stay
    }
}
