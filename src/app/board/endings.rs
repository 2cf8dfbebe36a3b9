//! The ways for a game to end before the board has decided it.

use super::state::{BoardScreen, Proposal, Turn};
use crate::app::message::Message;
use crate::app::screen::Transition;
use crate::app::session::Session;
use crate::boards::Player;
use crate::record::EarlyEnd;

impl BoardScreen {
    /// Against the machine it is the user who speaks, and between two people the side to move.
    pub(super) fn propose(&mut self, proposal: fn(Player) -> Proposal) -> Transition {
        if self.peer.as_ref().is_some_and(|peer| !peer.allows_moves()) {
            return Transition::Say(Message::NotConnected);
        } else if self.board.moves().is_empty() {
            return Transition::Say(Message::NothingToResign);
        }
        self.proposal =
            self.turn.player().map(|mover| proposal(self.sides.user().unwrap_or(mover)));
        Transition::Stay
    }

    pub(super) fn answer(&mut self, proposal: Proposal, agrees: bool, session: &mut Session) {
        match proposal {
            Proposal::Asked(ask, number) => self.answer_friend(ask, number, agrees, session),
            _ if !agrees => {}
            // The colours may have changed since a friend was left to choose them.
            Proposal::Resignation(player) => {
                self.end(EarlyEnd::Resigned(self.sides.user().unwrap_or(player)), session)
            }
            Proposal::Draw(_) => self.end(EarlyEnd::AgreedDraw, session),
        }
    }

    /// Says whether it has ended the game.
    pub(super) fn end_if_out_of_time(&mut self, session: &mut Session) -> bool {
        let fallen = self.timer.and_then(|timer| timer.fallen(session.now));
        // A friend's own program says when their time is up.
        let fallen = fallen.filter(|_| !matches!(self.turn, Turn::Friend(_)));
        fallen.map(|player| self.end(EarlyEnd::OutOfTime(player), session)).is_some()
    }

    fn end(&mut self, ending: EarlyEnd, session: &mut Session) {
        self.ending = Some(ending);
        self.undone.clear();
        self.pass_turn(session);
    }

    /// Any order of moves now draws. Playing one out keeps the record a whole game.
    pub(super) fn end_in_draw(&mut self, session: &mut Session) {
        while let Some(&spot) = self.position().legal_moves().first()
            && self.board.play(spot).is_ok()
        {}
        self.undone.clear();
        self.pass_turn(session);
    }
}
