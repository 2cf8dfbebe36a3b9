//! The board's end of a game across a network. The `protocol` module decides what is allowed and
//! what follows, and this carries that out on the board.

use std::cmp::Ordering;
use std::time::Duration;

use super::start;
use super::state::BoardScreen;
use crate::app::effect::Effect;
use crate::app::message::Message;
use crate::app::news::{GameChange, News};
use crate::app::screen::Transition;
use crate::app::session::Session;
use crate::net::Event;
use crate::protocol::{CannotAsk, Change, Peer, Status};
use crate::record::{Ask, Record, SharedGame};

/// After this long the user may be looking at another window.
const LONG_WAIT: Duration = Duration::from_secs(10);

impl BoardScreen {
    /// Sends this side's snapshot, if it has changed.
    pub(super) fn tell_friend(&mut self, session: &mut Session) {
        let Some((peer, record)) = self.peer_and_record() else { return };
        if let Some(snapshot) = peer.tell(record, session.people.names[0]) {
            session.request(Effect::Tell(snapshot));
        }
    }

    pub(super) fn hear_friend(&mut self, event: Event, session: &mut Session) -> Transition {
        let waited = session.now - self.turn_began;
        let Some((peer, record)) = self.peer_and_record() else { return Transition::Stay };
        if !peer.is_alive() {
            return Transition::Stay;
        }
        let before = peer.clone();
        // A violation changes nothing but the status. The user is told only that rules were broken.
        let changes = peer.hear(event, record).unwrap_or_default();
        let news = news_of_friend(&before, peer);
        let is_game_changed =
            changes.iter().any(|change| matches!(change, Change::NewGame(_) | Change::Game(_)));
        // That the connection is being sought is no news on the full screen.
        let has_news = !news.is_empty() && *peer.status() != Status::Waiting;
        let is_declined = changes.contains(&Change::Declined);
        if deserves_bell(&before, peer, is_game_changed, waited) && session.settings.has_bell {
            session.request(Effect::Bell);
        }
        if !peer.is_alive() {
            session.request(Effect::HangUp);
        }
        // The clocks wait for the connection.
        if !peer.is_up() {
            self.timer.stop(&mut self.record, session);
        }
        self.apply(changes, session);
        for &item in &news {
            session.announce(item);
        }
        if is_declined {
            Transition::Say(Message::Declined)
        } else if is_game_changed || has_news {
            Transition::ClearMessage
        } else {
            Transition::Stay
        }
    }

    pub(super) fn ask_friend(&mut self, ask: Ask, session: &mut Session) -> Transition {
        let Some((peer, record)) = self.peer_and_record() else { return Transition::Stay };
        let is_repeated = peer.own_question() == Some(ask);
        // Ids are new in every run, so this is not taken for a question from before a restart.
        let question_id = session.new_id().0;
        match peer.ask(ask, question_id, record) {
            Ok(changes) => self.apply(changes, session),
            Err(reason) => return Transition::Say(reason.into()),
        }
        if !is_repeated {
            session.announce(News::Request);
        }
        Transition::Stay
    }

    pub(super) fn answer_friend(&mut self, agrees: bool, session: &mut Session) {
        let Some((peer, record)) = self.peer_and_record() else { return };
        if let Some(game) = peer.answer(agrees, record) {
            self.jump_to(game, session);
        }
    }

    fn peer_and_record(&mut self) -> Option<(&mut Peer, &Record)> {
        let peer = self.friend.as_mut()?.peer_mut()?;
        Some((peer, &self.record))
    }

    fn apply(&mut self, changes: Vec<Change>, session: &mut Session) {
        self.name_sides(session);
        for change in changes {
            match change {
                Change::NewGame(record) => self.go_on_to(*record, session),
                Change::FriendsTime(left) => {
                    let friend = self.record.sides.first_person().opponent();
                    self.timer.set(&mut self.record, friend, left, session);
                }
                Change::Game(game) => self.jump_to(game, session),
                Change::Connected => {
                    self.timer.stop(&mut self.record, session);
                    self.start_clock(session);
                }
                Change::Declined => {}
            }
        }
    }

    fn go_on_to(&mut self, next: Record, session: &mut Session) {
        self.keeper.count(&self.record, session);
        let keeper = self.keeper.for_next_game();
        *self = start::set_up(next, self.friend.take(), session);
        self.keeper = keeper;
        self.name_sides(session);
        session.announce(News::Opened);
    }

    fn name_sides(&mut self, session: &Session) {
        if let Some(user) = self.record.sides.user()
            && let Some(peer) = self.peer().filter(|peer| peer.has_met())
        {
            self.record.sides.names[user.opponent()] = peer.name();
            self.record.sides.names[user] = session.people.names[0];
        }
    }

    /// Puts the game on the board as the two sides have agreed that it stands.
    fn jump_to(&mut self, agreed: SharedGame, session: &mut Session) {
        let ply = self.moves().len();
        let change = match agreed.game.moves().len().cmp(&ply) {
            Ordering::Greater => GameChange::Played { ply },
            Ordering::Less => GameChange::TakenBack,
            Ordering::Equal if agreed.swap2 != self.record.swap2 => GameChange::Chosen,
            Ordering::Equal => GameChange::Result,
        };
        // The clocks may be about to change sides.
        self.timer.stop(&mut self.record, session);
        self.record.adopt(agreed);
        self.after_any_change(change, session);
        if matches!(change, GameChange::Played { .. }) || self.turn.is_over() {
            self.moved_at = Some(session.now);
        }
    }
}

/// The bell rings when the guest joins, and when a long wait for a move or for the friend ends.
fn deserves_bell(before: &Peer, now: &Peer, is_game_changed: bool, waited: Duration) -> bool {
    if !before.has_met() {
        return now.has_met() && now.link().route.is_host();
    }
    let was_away = matches!(before.status(), Status::Waiting | Status::Left);
    waited >= LONG_WAIT && (is_game_changed || (was_away && now.is_up()))
}

/// What the user must be told of the friend, apart from their moves.
fn news_of_friend(before: &Peer, now: &Peer) -> Vec<News> {
    let mut news = Vec::new();
    let is_first_report = *before.status() == Status::Starting;
    // Until the two have met, one attempt to connect is like another.
    if before.status() != now.status() && (now.has_met() || is_first_report || !now.is_alive()) {
        news.push(News::Connection);
    }
    if now.has_met() && (is_first_report || !before.has_met()) {
        news.extend([News::Met, News::Opened]);
    }
    if now.friends_question().is_some() && now.friends_question() != before.friends_question() {
        news.push(News::FriendAsks);
    }
    if now.wants_rematch() && !before.wants_rematch() {
        news.push(News::Request);
    }
    news
}

impl From<CannotAsk> for Message {
    fn from(reason: CannotAsk) -> Self {
        match reason {
            CannotAsk::NotConnected => Self::NotConnected,
            CannotAsk::GameIsOver => Self::GameIsOver,
            CannotAsk::GameIsNotOver => Self::FinishFirst,
            CannotAsk::NothingToUndo => Self::NothingToUndo,
            CannotAsk::NoMoveYet => Self::NothingToResign,
        }
    }
}
