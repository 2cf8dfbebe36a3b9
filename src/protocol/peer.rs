//! The friend on the network, as this side knows them.

use super::change::{CannotAsk, Change};
use super::merge::{Terms, merge};
use super::questions::{Questions, Standing};
use super::times;
use super::violation::Violation;
use crate::boards::Game;
use crate::interchange::code;
use crate::net::{Event, Failure, Snapshot};
use crate::record::correspondence::Tag;
use crate::record::{
    Ask, Clock, EarlyEnd, Invitation, Link, Name, Record, Request, Requests, Route, SharedGame,
    Sides, Swap2,
};

#[derive(Clone, Debug)]
pub struct Peer {
    link: Link,
    status: Status,
    name: Option<Name>,
    /// A host has one for each of its addresses.
    invitations: Vec<Invitation>,
    /// Whether the two have ever been connected.
    has_met: bool,
    /// This side has just started, and may have missed or forgotten moves. Until it has heard the
    /// friend's account of the game it makes no move, and then it takes that account on trust.
    is_catching_up: bool,
    questions: Questions,
    /// The last snapshot that was sent on this connection.
    told: Option<Snapshot>,
    /// The last snapshot that came on it.
    heard: Option<Snapshot>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    /// The connection has reported nothing yet.
    Starting,
    /// The friend has not been heard in this run.
    Waiting,
    Up,
    Lost,
    Left,
    Failed(Failure),
}

impl Peer {
    /// A friend who is yet to be met. A guest learns the number of the meeting from the host.
    pub fn awaited(route: Route, meeting: u64) -> Self {
        Self {
            is_catching_up: !route.is_host(),
            link: Link::new(route, meeting),
            status: Status::Starting,
            name: None,
            invitations: Vec::new(),
            has_met: false,
            questions: Questions::default(),
            told: None,
            heard: None,
        }
    }

    /// The friend in a stored game.
    pub fn remembered(link: Link, name: Option<Name>) -> Self {
        let awaited = Self::awaited(link.route.clone(), link.meeting);
        Self { link, name, has_met: true, is_catching_up: true, ..awaited }
    }

    pub fn link(&self) -> &Link {
        &self.link
    }

    pub fn status(&self) -> &Status {
        &self.status
    }

    pub fn name(&self) -> Option<Name> {
        self.name
    }

    pub fn invitations(&self) -> &[Invitation] {
        &self.invitations
    }

    pub fn has_met(&self) -> bool {
        self.has_met
    }

    /// This side's question that waits for an answer.
    pub fn own_question(&self) -> Option<Ask> {
        self.link.requests.waiting().map(|request| request.ask)
    }

    /// The friend's question that waits for a yes or a no. A rematch is not one, for it is granted
    /// by asking for it too.
    pub fn friends_question(&self) -> Option<Ask> {
        self.questions.waiting().filter(|&ask| ask != Ask::Rematch)
    }

    pub fn wants_rematch(&self) -> bool {
        self.questions.waiting() == Some(Ask::Rematch)
    }

    pub fn is_up(&self) -> bool {
        self.status == Status::Up
    }

    /// Whether the connection is up, or may come up.
    pub fn is_alive(&self) -> bool {
        !matches!(self.status, Status::Failed(_))
    }

    /// A move may be made while the connection is down. It goes out when that is back.
    pub fn allows_moves(&self) -> bool {
        self.has_met && !self.is_catching_up && self.is_alive()
    }

    /// Whether the friend is known to have all that has happened here.
    pub fn is_in_step(&self) -> bool {
        let (Some(heard), Some(told)) = (&self.heard, &self.told) else { return false };
        heard.has_same_game_as(told)
    }

    /// Whether a friend who may still be there has yet to hear of something that happened here.
    pub fn awaits_receipt(&self) -> bool {
        self.has_met && self.status != Status::Left && !self.is_in_step()
    }

    /// Whether a result would have to wait for the connection to come back.
    pub fn is_result_stuck(&self) -> bool {
        !self.link.is_result_heard && !self.is_up() && self.is_alive()
    }

    /// Whether the friend may need this side again, though the game is over: to hear the result, or
    /// to play the rematch that it has asked for.
    pub fn has_loose_ends(&self) -> bool {
        let has_gone_for_good = self.status == Status::Left && self.heard.is_some();
        let may_get_rematch = self.link.requests.is_open(Ask::Rematch) && !has_gone_for_good;
        !self.link.is_result_heard || may_get_rematch
    }

    /// This side's snapshot, unless the friend has been sent the same one already.
    pub fn tell(&mut self, record: &Record, own_name: Option<Name>) -> Option<Snapshot> {
        let user = record.sides.user()?;
        let snapshot = Snapshot {
            name: own_name.as_ref().map_or("", Name::as_str).to_owned(),
            meeting: self.link.meeting,
            number: self.link.number,
            score: Some(self.link.score),
            revision: self.link.revision,
            game: (!self.is_new_guest()).then(|| code::write(&record.shared(), Tag::NONE)),
            clock: record.clock.as_ref().map(|clock| times::of_clock(clock, user)),
            ask: self.link.requests.waiting().map(|request| (request.ask, request.id)),
            answered: self.questions.answered(),
        };
        if self.told.as_ref() == Some(&snapshot) {
            return None;
        }
        self.told = Some(snapshot.clone());
        Some(snapshot)
    }

    /// Takes what the connection reports, and returns what it means for the game.
    pub fn hear(&mut self, event: Event, record: &Record) -> Result<Vec<Change>, Violation> {
        if self.status == Status::Starting {
            self.status = Status::Waiting;
        }
        match event {
            Event::Heard(snapshot) => return self.hear_snapshot(&snapshot, record),
            Event::Listening { address, secret, invitations } => {
                self.link.route = Route::Host(address, Some(secret));
                self.invitations = invitations;
            }
            Event::Connected => {
                self.told = None;
                self.heard = None;
            }
            Event::Lost => self.status = Status::Lost,
            Event::Left => self.status = Status::Left,
            Event::Failed(failure) => self.status = Status::Failed(failure),
        }
        Ok(Vec::new())
    }

    /// Asks the friend for something, in a question with a new `id`. This changes the game only if
    /// it is a rematch, and the friend has asked for one too.
    pub fn ask(&mut self, ask: Ask, id: u64, record: &Record) -> Result<Vec<Change>, CannotAsk> {
        if !self.allows_moves() {
            return Err(CannotAsk::NotConnected);
        }
        let shared = record.shared();
        match ask {
            Ask::Rematch if !shared.is_over() => return Err(CannotAsk::GameIsNotOver),
            Ask::Undo | Ask::Draw if shared.is_over() => return Err(CannotAsk::GameIsOver),
            Ask::Undo if shared.before_last_move(self.link.seat()).is_none() => {
                return Err(CannotAsk::NothingToUndo);
            }
            Ask::Draw if shared.game.moves().is_empty() => return Err(CannotAsk::NoMoveYet),
            Ask::Rematch | Ask::Undo | Ask::Draw => {}
        }
        self.link.requests.make(Request { ask, id, ply: shared.game.moves().len() });
        Ok(self.start_agreed_rematch(record).into_iter().collect())
    }

    /// Answers the friend's question. Returns the game as it then stands, if that is different.
    pub fn answer(&mut self, agrees: bool, record: &Record) -> Option<SharedGame> {
        let ask = self.questions.answer()?;
        if !agrees {
            return None;
        }
        match ask {
            Ask::Undo => {
                let before = record.shared().before_last_move(self.link.seat().other())?;
                self.begin_revision(self.link.revision.saturating_add(1));
                Some(before)
            }
            Ask::Draw => Some(SharedGame { ending: Some(EarlyEnd::AgreedDraw), ..record.shared() }),
            Ask::Rematch => None,
        }
    }

    /// Is told that this side has changed the game, by a move, a choice or an ending. That declines
    /// the friend's question, and withdraws this side's own.
    pub fn note_own_change(&mut self) {
        self.questions.answer();
        self.link.requests.withdraw();
    }

    /// A snapshot is taken whole or not at all, so it is tried on a copy.
    fn hear_snapshot(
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
    ) -> Result<Standing, Violation> {
        let their_game = read_game(theirs)?;
        let mut own_game = record.shared();
        if let Some(next) = self.follow_to_new_game(theirs, their_game.as_ref(), record)? {
            own_game = next.shared();
            changes.push(Change::NewGame(Box::new(next)));
        }

        let is_host = self.is_host();
        let untouched = Standing { games_match: false, is_over: own_game.is_over(), is_host };
        let Some(their_game) = their_game else { return Ok(untouched) };
        let Some(agreed) = self.merge_if_current(&own_game, &their_game, theirs)? else {
            return Ok(untouched);
        };

        let standing =
            Standing { games_match: agreed == their_game, is_over: agreed.is_over(), is_host };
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
    fn begin_revision(&mut self, revision: u32) {
        self.link.revision = revision;
        self.link.requests = Requests::default();
        self.link.is_result_heard = false;
    }

    fn start_agreed_rematch(&mut self, record: &Record) -> Option<Change> {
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

    fn is_host(&self) -> bool {
        self.link.route.is_host()
    }

    /// A guest has no game until it has heard the host.
    fn is_new_guest(&self) -> bool {
        !self.has_met && !self.is_host()
    }
}

fn read_game(snapshot: &Snapshot) -> Result<Option<SharedGame>, Violation> {
    let Some(text) = &snapshot.game else { return Ok(None) };
    let (game, _tag) = code::read(text).map_err(|_| Violation::UnreadableGame)?;
    Ok(Some(game))
}
