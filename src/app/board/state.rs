//! The board screen's state, and what can be read from it.

use std::collections::VecDeque;
use std::time::Duration;

use super::coach::Coach;
use super::friend::Friend;
use super::keeper::Keeper;
use super::question::{Proposal, Question};
use super::timer::Timer;
use super::turn::Turn;
use super::undo::Undone;
use crate::app::picker::Picker;
use crate::app::session::Session;
use crate::boards::{Position, Rules, Spot};
use crate::interchange::code;
use crate::learn::Change;
use crate::protocol::Peer;
use crate::record::correspondence::Tag;
use crate::record::{Record, Score};

#[derive(Clone, Debug)]
pub struct BoardScreen {
    /// The game as it is remembered: the sides, the moves, the clock and the result.
    pub record: Record,
    pub turn: Turn,
    pub picker: Picker,
    pub coach: Coach,
    pub timer: Timer,
    /// Moves that have been entered and wait for the user's turn. No cell is in here twice.
    pub typed_ahead: VecDeque<Spot>,
    /// The choice of Swap2 that the cursor is on.
    pub swap_row: usize,
    /// When the last move was made, unless the position came about some other way.
    pub moved_at: Option<Duration>,
    /// When the present turn began.
    pub(super) turn_began: Duration,
    pub(super) keeper: Keeper,
    pub(super) friend: Option<Friend>,
    pub(super) proposal: Option<Proposal>,
    pub(super) undone: Undone,
}

impl BoardScreen {
    pub fn position(&self) -> &Position {
        self.record.game.position()
    }

    pub fn moves(&self) -> &[Spot] {
        self.record.game.moves()
    }

    pub fn has_marks(&self) -> bool {
        self.position().ply() > 0
    }

    pub fn rules(&self) -> Rules {
        self.record.game.rules()
    }

    pub fn code(&self) -> String {
        code::write(&self.record.shared(), Tag::of(self.record.origin))
    }

    /// The score against this opponent, with this game if it is over.
    pub fn score(&self, session: &Session) -> Score {
        match self.peer() {
            Some(peer) => self.record.counted_into(peer.link().score),
            None => session.tally.score(self.record.sides.opponent()),
        }
    }

    /// What the game has done to the user's rating, once it is over and that is known.
    pub fn rating_change(&self, session: &Session) -> Option<Change> {
        session.standing.whole()?.change_by(&self.record)
    }

    /// Whether the board is still empty, or its game is over.
    pub(super) fn is_between_games(&self) -> bool {
        self.moves().is_empty() || self.turn.is_over()
    }

    /// The friend, in a game across a network.
    pub fn peer(&self) -> Option<&Peer> {
        self.friend.as_ref()?.peer()
    }

    /// The friend who has yet to come, if there is no game to show before that.
    pub fn lobby(&self) -> Option<&Peer> {
        self.peer().filter(|peer| !peer.has_met())
    }

    /// Whether the user must wait to hear from the friend's program before doing anything.
    pub fn is_cut_off(&self) -> bool {
        self.peer().is_some_and(|peer| !peer.allows_moves())
    }

    pub fn is_by_message(&self) -> bool {
        matches!(self.friend, Some(Friend::ByMessage { .. }))
    }

    /// Whether a game by message has a new code for the user to send.
    pub fn has_code_to_send(&self) -> bool {
        matches!(self.friend, Some(Friend::ByMessage { has_replied: true }))
    }

    pub fn code_to_send(&self) -> Option<String> {
        self.has_code_to_send().then(|| self.code())
    }

    /// The question that waits for a yes or a no. A friend's waits behind the user's own, or it
    /// could take a yes that was not meant for it.
    pub fn question(&self) -> Option<Question> {
        let from_friend = self.peer().and_then(Peer::friends_question).map(Question::FromFriend);
        self.proposal.map(Question::Proposed).or(from_friend)
    }

    /// With a friend elsewhere, advice would be unfair until the game is over.
    pub(super) fn is_coach_silent(&self) -> bool {
        self.friend.is_some() && !self.turn.is_over()
    }

    /// Whether `record` is this game, now or as it was some moves ago.
    pub(in crate::app) fn continues(&self, record: &Record) -> bool {
        self.friend.is_none()
            && record.id == self.record.id
            && record.game.set_up_position() == self.record.game.set_up_position()
            && self.moves().starts_with(record.game.moves())
    }
}
