//! What the coach has been asked about the position, and what it knows.

use super::turn::Turn;
use crate::app::news::News;
use crate::app::query::{Query, Ticket};
use crate::app::session::Session;
use crate::boards::Player;
use crate::boards::advisor::{self, Analysis, Danger};
use crate::record::{Accuracy, Record, Sides};
use crate::settings::Opponent;

#[derive(Clone, Debug, Default)]
pub struct Coach {
    wants_tip: bool,
    wants_values: bool,
    analysis: Option<Analysis>,
    awaited: Option<Ticket>,
    /// What the coach warns of unasked, if the settings say that it should.
    danger: Option<Danger>,
    /// Whether no line can be completed any more, on a board large enough for that to be tedious.
    sees_no_winner: bool,
    /// The decisions made at this keyboard and the wrong ones, once a solved game is over.
    accuracy: Accuracy,
}

impl Coach {
    /// What to show as a tip. One asked for during the machine's turn waits for the user's.
    pub fn tip(&self) -> Option<&Analysis> {
        if self.wants_tip { self.analysis.as_ref() } else { None }
    }

    pub fn values(&self) -> Option<&Analysis> {
        if self.wants_values { self.analysis.as_ref() } else { None }
    }

    pub fn danger(&self) -> Option<Danger> {
        self.danger
    }

    pub fn sees_no_winner(&self) -> bool {
        self.sees_no_winner
    }

    pub fn accuracy(&self) -> Accuracy {
        self.accuracy
    }

    pub fn is_thinking(&self) -> bool {
        self.awaited.is_some() && self.is_wanted()
    }

    /// Looks at a new position. Warnings are help, so a game that gets them is marked as helped.
    pub(super) fn look_at(&mut self, record: &mut Record, turn: Turn, session: &mut Session) {
        self.analysis = None;
        self.awaited = None;
        // Read aloud, the values are told once.
        if !session.is_full_screen() {
            self.wants_values = false;
        }

        self.danger = None;
        if let Turn::Keyboard(player) = turn
            && is_warned(record.sides, player, session)
            && !record.is_in_opening()
        {
            self.danger = advisor::danger(record.game.position());
            record.helped = true;
        }

        self.sees_no_winner = !turn.is_over()
            && !record.game.rules().is_three_by_three()
            && !record.sides.has_friend()
            && !record.game.position().can_be_won();
        if turn.is_over() {
            self.accuracy = Accuracy::of(&record.decisions());
        }
        self.consult(record, turn, session);
    }

    pub(super) fn ask_for_tip(&mut self, record: &Record, turn: Turn, session: &mut Session) {
        self.wants_tip = true;
        if self.analysis.is_some() {
            session.announce(News::Tip);
        }
        self.consult(record, turn, session);
    }

    pub(super) fn dismiss_tip(&mut self) {
        self.wants_tip = false;
    }

    /// On the full screen the key switches the values on and off. In line mode it always tells them.
    pub(super) fn ask_for_values(&mut self, record: &Record, turn: Turn, session: &mut Session) {
        self.wants_values = !self.wants_values || !session.is_full_screen();
        if self.values().is_some() {
            session.announce(News::Values);
        }
        self.consult(record, turn, session);
    }

    pub(super) fn awaits(&self, ticket: Ticket) -> bool {
        self.awaited == Some(ticket)
    }

    pub(super) fn receive(&mut self, analysis: Analysis, session: &mut Session) {
        self.analysis = Some(analysis);
        self.awaited = None;
        session.announce(if self.wants_tip { News::Tip } else { News::Values });
    }

    fn is_wanted(&self) -> bool {
        self.wants_tip || self.wants_values
    }

    /// Asks for an analysis, if one is wanted and not yet had.
    fn consult(&mut self, record: &Record, turn: Turn, session: &mut Session) {
        let is_asked_for = self.analysis.is_some() || self.awaited.is_some();
        if turn.is_at_keyboard() && self.is_wanted() && !is_asked_for {
            let position = record.game.position().clone();
            let query = Query::Analysis { position, effort: session.effort };
            self.awaited = Some(session.consult(query));
        }
    }
}

fn is_warned(sides: Sides, player: Player, session: &Session) -> bool {
    match (sides.opponent(), session.people.warned) {
        (Opponent::Network | Opponent::Message, _) => false,
        (Opponent::Person, Some(person)) => sides.person(player) == person,
        (Opponent::Person, None) | (Opponent::Machine, _) => session.settings.warns,
    }
}
