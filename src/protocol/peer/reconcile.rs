//! What follows from the friend's account of the meeting, where it differs from this side's.

use super::{Peer, Status};
use crate::boards::Game;
use crate::interchange::code;
use crate::net::{Failure, Snapshot};
use crate::protocol::change::Change;
use crate::protocol::merge::{Terms, merge};
use crate::protocol::questions::GameState;
use crate::protocol::times;
use crate::protocol::violation::Violation;
use crate::record::{Ask, Clock, Name, Record, Requests, SharedGame, Sides, Swap2};

impl Peer {
    /// A snapshot is taken whole or not at all, so it is tried on a copy.
    pub(super) fn hear_snapshot(
        &mut self,
        theirs: &Snapshot,
        record: &Record,
    ) -> Result<Vec<Change>, Violation> {
        let mut trial = self.clone();
        let changes = trial.take_snapshot(theirs, record);
        match changes {
            Ok(_) => *self = trial,
            Err(_) => self.status = Status::Failed(Failure::Illegal),
        }
        changes
    }

    /// The game comes first, since a change to it ends the questions about it. The peer's own state
    /// comes next, since how far the friend is trusted depends on the state before this snapshot.
    fn take_snapshot(
        &mut self,
        theirs: &Snapshot,
        record: &Record,
    ) -> Result<Vec<Change>, Violation> {
        let mut changes = Vec::new();
        let is_answered =
            self.link.requests.waiting().is_some_and(|own| Some(own.id) == theirs.answered);
        let is_revised = theirs.revision > self.link.revision;
        let standing = self.reconcile_game(theirs, record, &mut changes)?;
        self.take_missed_score(theirs);
        self.note_heard(theirs, &mut changes);
        // A yes would have taken moves back, or ended the game.
        if is_answered && !is_revised && !standing.is_over {
            changes.push(Change::Declined);
        }
        self.link.requests.close(|request| Some(request.id) == theirs.answered);
        self.link.is_result_heard |= standing.games_match && standing.is_over;
        self.questions.hear(theirs, standing, &mut self.link.requests);
        changes.extend(self.start_agreed_rematch(record));
        Ok(changes)
    }

    /// Adds the changes that bring this side's game up to date, and returns how it then stands.
    fn reconcile_game(
        &mut self,
        theirs: &Snapshot,
        record: &Record,
        changes: &mut Vec<Change>,
    ) -> Result<GameState, Violation> {
        let their_game = read_game(theirs)?;
        let mut own_game = record.shared();
        if let Some(next) = self.follow_to_new_game(theirs, their_game.as_ref(), record)? {
            own_game = next.shared();
            changes.push(Change::NewGame(Box::new(next)));
        }

        let is_host = self.is_host();
        let untouched = GameState { games_match: false, is_over: own_game.is_over(), is_host };
        let Some(their_game) = their_game else { return Ok(untouched) };
        let Some(agreed) = self.merge_if_current(&own_game, &their_game, theirs)? else {
            return Ok(untouched);
        };

        let standing =
            GameState { games_match: agreed == their_game, is_over: agreed.is_over(), is_host };
        if agreed != own_game {
            self.link.requests.withdraw();
            changes.push(Change::Game(agreed));
        }
        // A question is about the game as it stood, which the friend has now left behind.
        self.link.requests.close(|request| request.ply < their_game.game.moves().len());
        if let Some(times) = theirs.clock
            && self.has_new_time(theirs)
        {
            changes.push(Change::FriendsTime(times::duration(times.own)));
        }
        Ok(standing)
    }

    /// A snapshot has the sender's time as of their last tick. If that has been heard before, the
    /// clock that has run on here since then is nearer the truth.
    fn has_new_time(&self, theirs: &Snapshot) -> bool {
        let Some(last) = &self.heard else { return true };
        let time_of = |snapshot: &Snapshot| snapshot.clock.map(|times| times.own);
        time_of(last) != time_of(theirs) || !last.has_same_game_as(theirs)
    }

    /// A guest who joins anew in the middle of a meeting knows nothing of its earlier games.
    fn take_missed_score(&mut self, theirs: &Snapshot) {
        let is_whole = |games| games == self.link.number;
        if let Some(score) = theirs.score
            && self.is_catching_up
            && theirs.number == self.link.number
            && is_whole(score.games())
            && !is_whole(self.link.score.games())
        {
            self.link.score = score.reversed();
        }
    }

    /// Whether the snapshot that is being taken is the first on its connection.
    fn was_down(&self) -> bool {
        !self.is_up() || self.heard.is_none()
    }

    fn note_heard(&mut self, theirs: &Snapshot, changes: &mut Vec<Change>) {
        if self.was_down() {
            changes.push(Change::Connected);
        }
        self.status = Status::Up;
        self.name = Name::clipped(&theirs.name);
        self.heard = Some(theirs.clone());
        self.has_met = true;
        self.is_catching_up = false;
    }

    /// The empty game that the friend has gone on to, if they have. For a new guest that is the
    /// host's game, whose rules and clock it takes.
    fn follow_to_new_game(
        &mut self,
        theirs: &Snapshot,
        their_game: Option<&SharedGame>,
        record: &Record,
    ) -> Result<Option<Record>, Violation> {
        if self.is_new_guest() {
            let their_game = their_game.ok_or(Violation::NoGame)?;
            self.link.meeting = theirs.meeting;
            let mut game = self.start_game(theirs.number, their_game);
            let user = game.sides.first_person();
            game.clock = theirs.clock.map(|told| times::as_clock(told, user));
            return Ok(Some(game));
        }
        if their_game.is_none() || theirs.number <= self.link.number {
            return Ok(None);
        }
        let is_next = theirs.number - 1 == self.link.number;
        let is_agreed = is_next && self.link.requests.is_open(Ask::Rematch);
        if !is_agreed && !self.is_catching_up {
            return Err(Violation::RematchNotAgreed);
        }
        Ok(Some(self.start_rematch(theirs.number, record)))
    }

    /// The game as both sides must see it. There is none if the friend's snapshot was sent before
    /// they knew of the last takeback or rematch, since their next will be right.
    fn merge_if_current(
        &mut self,
        own: &SharedGame,
        their_game: &SharedGame,
        theirs: &Snapshot,
    ) -> Result<Option<SharedGame>, Violation> {
        if theirs.meeting != self.link.meeting {
            return Err(Violation::OtherMeeting);
        }
        if (theirs.number, theirs.revision) < (self.link.number, self.link.revision) {
            return Ok(None);
        }
        let terms = Terms {
            own_seat: self.link.seat(),
            is_host: self.is_host(),
            is_catching_up: self.is_catching_up,
            requests: &self.link.requests,
            is_revised: theirs.revision > self.link.revision,
        };
        let merged = merge(own, their_game, &terms)?;
        if terms.is_revised {
            self.begin_revision(theirs.revision);
        }
        Ok(Some(merged))
    }

    /// Whatever was asked before a takeback was about moves that are gone.
    pub(super) fn begin_revision(&mut self, revision: u32) {
        self.link.revision = revision;
        self.link.requests = Requests::default();
        self.link.is_result_heard = false;
    }

    pub(super) fn start_agreed_rematch(&mut self, record: &Record) -> Option<Change> {
        if self.own_question() != Some(Ask::Rematch) || !self.wants_rematch() {
            return None;
        }
        let next = self.start_rematch(self.link.number.saturating_add(1), record);
        Some(Change::NewGame(Box::new(next)))
    }

    /// Counts the `last` game, and goes on to one like it.
    fn start_rematch(&mut self, number: u32, last: &Record) -> Record {
        self.link.score = last.counted_into(self.link.score);
        let clock = last.time_control().map(Clock::from);
        Record { clock, ..self.start_game(number, &last.shared()) }
    }

    /// Goes on to the game with this number: an empty board, with the rules and the opening of `like`.
    fn start_game(&mut self, number: u32, like: &SharedGame) -> Record {
        self.link.number = number;
        self.begin_revision(0);
        self.questions.forget();
        let rules = like.game.rules();
        let swap2 = like.swap2.and(Some(Swap2::Offer));
        let empty = SharedGame { game: Game::new(rules), swap2, ending: None };
        let sides = Sides::with_friend(empty.colour_of(self.link.seat()));
        Record {
            swap2,
            origin: self.link.origin(),
            ..Record::new(self.link.file_id(), rules, sides, 0)
        }
    }
}

fn read_game(snapshot: &Snapshot) -> Result<Option<SharedGame>, Violation> {
    let Some(text) = &snapshot.game else { return Ok(None) };
    let (game, _tag) = code::read(text).map_err(|_| Violation::UnreadableGame)?;
    Ok(Some(game))
}
