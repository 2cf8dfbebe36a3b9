//! Taking moves back and putting them down again.

use super::state::BoardScreen;
use crate::app::message::Message;
use crate::app::screen::Transition;
use crate::app::session::Session;
use crate::record::Swap2;

impl BoardScreen {
    pub(super) fn undo(&mut self, session: &mut Session) -> Transition {
        let (made, last_own) =
            (self.board.moves().len(), self.sides.last_keyboard_ply(&self.board));
        let ply = match self.swap2 {
            // Only a reply that has just been made cannot have been sent yet.
            _ if self.is_by_message() && !self.has_replied => None,
            _ if self.ending.is_some() => Some(made),
            None => last_own,
            // A choice of colour is never taken back, nor are the stones that it was made on.
            Some(Swap2::Settled { stones, .. }) => last_own.filter(|&ply| ply >= stones),
            Some(swap2) => {
                let first = if swap2 == Swap2::Offer { 0 } else { Swap2::Offer.stones() };
                made.checked_sub(1).filter(|&ply| ply >= first && self.turn.is_at_keyboard())
            }
        };
        // A move that is still waiting for its turn is the user's last one.
        match (self.typed_ahead.pop_back(), ply) {
            (Some(spot), _) => self.picker.cursor = spot,
            (None, Some(ply)) => self.rewind(ply, session),
            (None, None) => return Transition::Say(Message::NothingToUndo),
        }
        Transition::Stay
    }

    /// Goes back to the first `ply` moves.
    pub(in crate::app) fn rewind(&mut self, ply: usize, session: &mut Session) {
        let mut record = self.record();
        let taken_back = record.rewind(ply);
        session.tally.reopen(record.origin);
        (self.board, self.swap2, self.ending) = (record.game, record.swap2, None);
        self.timer.take_if(|_| record.clock.is_none());
        for spot in taken_back.into_iter().rev() {
            self.undone.push_front(spot);
            self.picker.cursor = spot;
        }
        if self.is_in_opening() || self.is_by_message() {
            self.undone.clear();
        }
        self.typed_ahead.clear();
        self.coach.wants_tip = false;
        self.helped |= !self.is_by_message();
        self.has_replied = false;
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
