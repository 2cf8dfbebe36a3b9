//! The board in a game across a network: telling the friend, and hearing from them.

use std::cmp::Ordering;
use std::time::Duration;

use super::merge::{Terms, merge};
use super::peer::{Peer, Status};
use super::state::{BoardScreen, Proposal, Turn};
use crate::app::effect::Effect;
use crate::app::message::Message;
use crate::app::screen::Transition;
use crate::app::session::Session;
use crate::boards::{Game, Player};
use crate::interchange::code;
use crate::net::{Ask, Event, Failure, Snapshot, Times};
use crate::record::correspondence::Tag;
use crate::record::{
    Clock, EarlyEnd, Link, Name, Record, Route, SharedGame, Sides, Swap2, TimeControl,
};
use crate::settings::Opponent;

impl BoardScreen {
    /// The host's board is the next matchup's. The guest's is a stand-in until the host is heard.
    pub(in crate::app) fn meet(route: Route, session: &mut Session) -> Self {
        session.next.opponent = Opponent::Network;
        session.tally.forget(Opponent::Message);
        let record = session.new_record();
        let peer = Peer::new(Link { route, meeting: record.id.0, number: 0, revision: 0 }, false);
        let mut screen =
            Self::new(Record { id: peer.origin(), origin: peer.origin(), ..record }, session);
        screen.connect(peer, session);
        screen
    }

    pub(super) fn connect(&mut self, peer: Peer, session: &mut Session) {
        // Nothing listens again unless that is chosen again.
        session.next.opponent = Opponent::Machine;
        session.request(Effect::Connect { route: peer.link.route.clone(), is_known: peer.has_met });
        self.stop_clock(session);
        self.peer = Some(peer.into());
    }

    pub(in crate::app) fn hear(&mut self, event: Event, session: &mut Session) -> Transition {
        let Some(peer) = self.peer.as_mut().filter(|peer| peer.is_alive()) else {
            return Transition::Stay;
        };
        let mut transition = Transition::Stay;
        match event {
            Event::Listening { address, secret, invitations } => {
                (peer.link.route, peer.invitations) =
                    (Route::Host(address, Some(secret)), invitations);
            }
            Event::Connected => (peer.told, peer.heard) = (None, None),
            Event::Heard(snapshot) => match self.take_account(snapshot, session) {
                Some(next) => transition = next,
                None => self.go_down(Status::Failed(Failure::Illegal), session),
            },
            Event::Lost => self.go_down(Status::Lost, session),
            Event::Left => self.go_down(Status::Left, session),
            Event::Failed(failure) => self.go_down(Status::Failed(failure), session),
        }
        self.tell_friend(session);
        transition
    }

    /// What the friend can change. An older message must not hide the news of it.
    pub(in crate::app) fn standing(&self) -> impl PartialEq + use<> {
        let peer = self.peer.as_ref().map(|peer| (peer.status.clone(), peer.wants_rematch));
        (self.play_so_far(), self.proposal, peer)
    }

    /// The clocks wait for the connection.
    fn go_down(&mut self, status: Status, session: &mut Session) {
        if matches!(status, Status::Failed(_)) {
            session.request(Effect::HangUp);
        }
        self.stop_clock(session);
        if let Some(peer) = &mut self.peer {
            peer.status = status;
        }
    }

    /// Sends this side's account, if it has changed.
    pub(super) fn tell_friend(&mut self, session: &mut Session) {
        let (Some(user), true) = (self.sides.user(), self.peer.is_some()) else { return };
        let (game, ms) =
            (code::write(&self.play_so_far(), Tag::NONE), |time: Duration| time.as_millis() as u32);
        let clock = self.timer.map(|timer| timer.clock).map(|Clock { control, left }| Times {
            base: ms(control.base),
            increment: ms(control.increment),
            own: ms(left[user as usize]),
            other: ms(left[user.opponent() as usize]),
        });
        let Some(peer) = &mut self.peer else { return };
        let Link { meeting, number, revision, .. } = peer.link;
        let snapshot = Snapshot {
            name: session.people.names[0].as_ref().map_or("", Name::as_str).to_owned(),
            game: (peer.has_met || peer.link.route.is_host()).then_some(game),
            ask: peer.ask,
            answered: peer.answered,
            meeting,
            number,
            revision,
            clock,
        };
        if peer.told.replace(snapshot.clone()).as_ref() != Some(&snapshot) {
            session.request(Effect::Tell(snapshot));
        }
    }

    /// `None` if the friend's account breaks the rules.
    fn take_account(&mut self, theirs: Snapshot, session: &mut Session) -> Option<Transition> {
        let peer = self.peer.as_mut()?;
        let (was_down, is_new_guest) = (
            peer.status != Status::Up || peer.heard.is_none(),
            !peer.has_met && !peer.link.route.is_host(),
        );
        (peer.status, peer.name, peer.heard) =
            (Status::Up, Name::clipped(&theirs.name), Some(theirs.clone()));
        let is_first_meeting = !std::mem::replace(&mut peer.has_met, true);
        let account =
            theirs.game.as_deref().map(code::read).transpose().ok()?.map(|(play, _)| play);
        if is_new_guest || theirs.number > peer.link.number && account.is_some() {
            let is_agreed =
                peer.asked.contains(&Ask::Rematch) && theirs.number - 1 == peer.link.number;
            (is_agreed || peer.is_catching_up).then_some(())?;
            peer.link.meeting = if is_new_guest { theirs.meeting } else { peer.link.meeting };
            let account = account.as_ref()?;
            let control = theirs.clock.map(|times| TimeControl {
                base: time(times.base),
                increment: time(times.increment),
            });
            let (like, control) = if is_new_guest {
                (account.clone(), control)
            } else {
                (self.play_so_far(), self.timer.map(|timer| timer.clock.control))
            };
            self.begin_game(theirs.number, &like, control, session);
        }
        let peer = self.peer.as_ref()?;
        (account.is_none() || theirs.meeting == peer.link.meeting).then_some(())?;
        let order = (theirs.number, theirs.revision).cmp(&(peer.link.number, peer.link.revision));
        let account = account.filter(|_| order != Ordering::Less);
        if let Some(account) = &account {
            self.catch_up(account, &theirs, was_down, is_new_guest, session)?;
        }
        let (user, peer) = (self.sides.user()?, self.peer.as_mut()?);
        peer.is_catching_up = false;
        self.sides.names = [session.people.names[0], peer.name];
        self.sides.names.rotate_left(user as usize);
        if was_down {
            self.stop_clock(session);
            self.start_clock(session);
        }
        if is_first_meeting && !self.turn.is_over() {
            self.save(session);
        }
        let is_current = account.is_some_and(|account| account == self.play_so_far());
        Some(self.take_questions(&theirs, is_current, session))
    }

    fn catch_up(
        &mut self,
        account: &SharedGame,
        theirs: &Snapshot,
        was_down: bool,
        is_new_guest: bool,
        session: &mut Session,
    ) -> Option<()> {
        let (own, peer) = (self.play_so_far(), self.peer.as_mut()?);
        let (own_seat, is_revised) = (peer.seat(), theirs.revision > peer.link.revision);
        let terms = Terms {
            own_seat,
            is_host: peer.link.route.is_host(),
            is_catching_up: peer.is_catching_up,
            asked: &peer.asked,
            is_revised,
        };
        let merged = merge(&own, account, &terms)
            .filter(|merged| merged.game.rules() == own.game.rules())?;
        peer.link.revision = theirs.revision;
        peer.asked.retain(|&ask| !is_revised || ask != Ask::Undo);
        // Each side keeps its own time, so that nobody pays for the network's delay.
        if let (Some(timer), Some(times), true) =
            (&mut self.timer, theirs.clock, was_down || merged != own)
        {
            let user = own.colour_of(own_seat);
            timer.stop(session);
            timer.clock.left[user.opponent() as usize] = time(times.own);
            if is_new_guest {
                timer.clock.left[user as usize] = time(times.other);
            }
        }
        if merged != own {
            self.jump_to(merged, session);
        }
        Some(())
    }

    /// An empty board, with the rules and the opening of `like`.
    fn begin_game(
        &mut self,
        number: u32,
        like: &SharedGame,
        control: Option<TimeControl>,
        session: &mut Session,
    ) {
        let Some(mut peer) = self.peer.take() else { return };
        (peer.link.number, peer.link.revision, peer.ask, peer.asked, peer.wants_rematch) =
            (number, 0, None, Vec::new(), false);
        let empty = SharedGame {
            game: Game::new(like.game.rules()),
            swap2: like.swap2.map(|_| Swap2::Offer),
            ending: None,
        };
        let mut sides = Sides::with_friend(empty.colour_of(peer.seat()));
        sides.names = Player::BOTH.map(|player| {
            if sides.is_at_keyboard(player) { session.people.names[0] } else { peer.name }
        });
        let record = Record::new(peer.origin(), like.game.rules(), sides, 0);
        *self = Self::new(
            Record { swap2: empty.swap2, clock: control.map(Clock::from), ..record },
            session,
        );
        (self.peer, session.next.opponent) = (Some(peer), Opponent::Machine);
        self.save(session);
    }

    fn jump_to(&mut self, play: SharedGame, session: &mut Session) {
        let (is_longer, before) =
            (play.game.moves().len() > self.board.moves().len(), self.play_so_far());
        if play.seat_of(Player::X) != before.seat_of(Player::X) {
            self.swap_colours();
        }
        (self.board, self.swap2, self.ending) = (play.game, play.swap2, play.ending);
        self.pass_turn(session);
        self.moved_at = (is_longer || self.turn.is_over()).then_some(session.now);
    }

    /// A question counts only if it is about the game as it stands here.
    fn take_questions(
        &mut self,
        theirs: &Snapshot,
        is_current: bool,
        session: &mut Session,
    ) -> Transition {
        let Some(peer) = &mut self.peer else { return Transition::Stay };
        let refused = peer.ask.take_if(|&mut (_, number)| theirs.answered == Some(number));
        let question = theirs.ask.filter(|&(ask, number)| {
            is_current
                && peer.answered != Some(number)
                && (ask == Ask::Rematch) == self.turn.is_over()
        });
        self.proposal.take_if(|proposal| matches!(proposal, Proposal::Asked(..)));
        peer.wants_rematch = matches!(question, Some((Ask::Rematch, _)));
        match (question, peer.ask) {
            (Some((Ask::Rematch, _)), Some(_)) => self.rematch(session),
            (None | Some((Ask::Rematch, _)), _) => {}
            // Of two questions that cross, the host's stands.
            (Some(_), Some(_)) if peer.link.route.is_host() => {}
            (Some((ask, number)), _) => {
                (peer.ask, self.proposal) = (None, Some(Proposal::Asked(ask, number)))
            }
        }
        refused.map_or(Transition::Stay, |_| Transition::Say(Message::Declined))
    }

    fn rematch(&mut self, session: &mut Session) {
        let number = self.peer.as_ref().map_or(0, |peer| peer.link.number.saturating_add(1));
        self.begin_game(
            number,
            &self.play_so_far(),
            self.timer.map(|timer| timer.clock.control),
            session,
        );
    }

    pub(super) fn ask_friend(&mut self, ask: Ask, session: &mut Session) -> Transition {
        let (play, Some(peer)) = (self.play_so_far(), &mut self.peer) else {
            return Transition::Stay;
        };
        match ask {
            _ if !peer.allows_moves() => return Transition::Say(Message::NotConnected),
            Ask::Rematch if !play.is_over() => return Transition::Say(Message::FinishFirst),
            Ask::Rematch if peer.wants_rematch => self.rematch(session),
            Ask::Undo | Ask::Draw if play.is_over() => return Transition::Say(Message::GameIsOver),
            Ask::Undo if play.before_last_move(peer.seat()).is_none() => {
                return Transition::Say(Message::NothingToUndo);
            }
            Ask::Draw if play.game.moves().is_empty() => {
                return Transition::Say(Message::NothingToResign);
            }
            _ if peer.ask.is_some_and(|(waiting, _)| waiting == ask) => {}
            _ => {
                // Ids are new in every run, so this is not taken for a question from before a restart.
                peer.ask = Some((ask, session.new_id().0));
                peer.asked.extend((!peer.asked.contains(&ask)).then_some(ask));
            }
        }
        Transition::Stay
    }

    pub(super) fn answer_friend(
        &mut self,
        ask: Ask,
        number: u64,
        agrees: bool,
        session: &mut Session,
    ) {
        let (play, Some(peer)) = (self.play_so_far(), &mut self.peer) else { return };
        peer.answered = Some(number);
        match (ask, play.before_last_move(peer.seat().other())) {
            (Ask::Undo, Some(before)) if agrees => {
                peer.link.revision = peer.link.revision.saturating_add(1);
                self.jump_to(before, session);
            }
            (Ask::Draw, _) if agrees => {
                self.jump_to(SharedGame { ending: Some(EarlyEnd::AgreedDraw), ..play }, session)
            }
            _ => {}
        }
    }

    /// Why a move cannot be made now, in a game with a friend elsewhere.
    pub(super) fn obstacle(&self) -> Option<Message> {
        match (&self.peer, self.turn) {
            (Some(peer), _) if !peer.allows_moves() => Some(Message::NotConnected),
            (_, Turn::Friend(_)) => Some(Message::FriendsMove),
            _ => None,
        }
    }
}

fn time(milliseconds: u32) -> Duration {
    Duration::from_millis(milliseconds.into())
}
