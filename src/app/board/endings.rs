//! The ways for a game to end before the board has decided it.

use super::state::{BoardScreen, Proposal};
use crate::app::message::Message;
use crate::app::screen::Transition;
use crate::app::session::Session;
use crate::record::Ending;
use crate::tictactoe::Player;

impl BoardScreen {
    /// Against the machine it is the user who speaks, and between two people the side to move.
    pub(super) fn propose(&mut self, proposal: fn(Player) -> Proposal) -> Transition {
        if self.board.moves().is_empty() {
            return Transition::Say(Message::NothingToResign);
        }
        self.proposal =
            self.turn.player().map(|mover| proposal(self.sides.user().unwrap_or(mover)));
        Transition::Stay
    }

    pub(super) fn accept(&mut self, proposal: Proposal, session: &mut Session) {
        self.end(
            match proposal {
                Proposal::Resignation(player) => Ending::Resigned(player),
                Proposal::Draw(_) => Ending::AgreedDraw,
            },
            session,
        );
    }

    /// Says whether it has ended the game.
    pub(super) fn end_if_out_of_time(&mut self, session: &mut Session) -> bool {
        let fallen = self.timer.and_then(|timer| timer.fallen(session.now));
        fallen.map(|player| self.end(Ending::OutOfTime(player), session)).is_some()
    }

    fn end(&mut self, ending: Ending, session: &mut Session) {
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
