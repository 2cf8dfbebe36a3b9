//! The friend on the network, as this side knows them.

mod reconcile;

use super::change::{CannotAsk, Change};
use super::questions::Questions;
use super::times;
use super::violation::Violation;
use crate::interchange::code;
use crate::net::{Event, Failure, Snapshot};
use crate::record::correspondence::Tag;
use crate::record::{Ask, EarlyEnd, Invitation, Link, Name, Record, Request, Route, SharedGame};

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

    fn is_host(&self) -> bool {
        self.link.route.is_host()
    }

    /// A guest has no game until it has heard the host.
    fn is_new_guest(&self) -> bool {
        !self.has_met && !self.is_host()
    }
}
