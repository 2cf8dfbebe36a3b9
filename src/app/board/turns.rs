//! Beginning a game, passing the turn, and leaving.

use super::peer::{Peer, Status};
use super::state::{BoardScreen, Proposal, Turn};
use super::timer;
use crate::app::effect::{Effect, StoreRequest};
use crate::app::launch::FrontEnd;
use crate::app::query::{Lane, Query};
use crate::app::session::Session;
use crate::boards::rules::Labels;
use crate::boards::{Player, Refusal, Spot, advisor};
use crate::record::{Accuracy, Controller, Finished, Record, Saved, Sides};
use crate::settings::{GameKind, Opponent};

impl BoardScreen {
    pub(in crate::app) fn new(record: Record, session: &mut Session) -> Self {
        session.last_side = record.sides.user();
        session.next.rules = record.game.rules();
        session.next.opponent = record.sides.opponent();
        session.next.clock = record.clock.map(|clock| clock.control);
        session.next.has_swap2 = record.swap2.is_some();
        let turn = begin_turn(&record, session);
        let mut screen = Self::of(record, turn);
        screen.start_clock(session);
        screen.follow_the_play();
        screen.note_if_dead();
        screen.look_for_danger(session);
        screen
    }

    pub(in crate::app) fn resume(mut record: Record, session: &mut Session) -> Self {
        let (old, new, link) = (record.id, session.new_id(), record.link.take());
        session.last_chosen = GameKind::Board(record.game.rules());
        if record.sides.opponent() == Opponent::Person && record.sides.names != [None; 2] {
            session.people.names = record.sides.names;
            session.people.names.rotate_left(record.sides.second_has_x.into());
        }
        let mut screen = Self::new(Record { id: new, ..record }, session);
        if let (Some(link), Some(user)) = (link, screen.sides.user()) {
            let [own, name] =
                [user, user.opponent()].map(|player| screen.sides.names[player as usize]);
            session.people.names[0] = own.or(session.people.names[0]);
            screen.connect(Peer { name, ..Peer::new(*link, true) }, session);
        }
        // Only a friend's code can bring a game that is over.
        if screen.turn.is_over() {
            session.store(StoreRequest::Supersede { old, new });
            screen.pass_turn(session);
        } else {
            screen.save(session);
            session.store(StoreRequest::Supersede { old, new });
        }
        screen
    }

    /// A new, helped game from the first `ply` moves of an old one, which stays as it was played.
    pub(in crate::app) fn retry(mut record: Record, ply: usize, session: &mut Session) -> Self {
        record.rewind(ply);
        if let Some(user) = record.sides.user().filter(|_| record.sides.has_friend()) {
            record.sides = Sides::against_machine(session.settings.level, user);
        }
        let id = session.new_id();
        let screen =
            Self::new(Record { id, origin: id, helped: true, clock: None, ..record }, session);
        screen.save(session);
        screen
    }

    /// The game stays stored only if it is worth continuing.
    pub(in crate::app) fn leave(&mut self, session: &mut Session) {
        self.pause(session);
        if self.peer.is_some() {
            session.request(Effect::HangUp);
        }
        if !self.is_begun() && (!self.board.moves().is_empty() || self.peer.is_some()) {
            session.store(StoreRequest::Discard(self.id));
        }
    }

    /// Stops the clock, and saves the time that has been used.
    pub(in crate::app) fn pause(&mut self, session: &mut Session) {
        if let Some(timer) = self.timer.as_mut().filter(|_| !self.turn.is_over()) {
            timer.stop(session);
            self.save(session);
        }
    }

    /// The first move is free, so that nobody's time goes before the game has begun.
    pub(super) fn start_clock(&mut self, session: &mut Session) {
        if self.peer.as_ref().is_some_and(|peer| peer.status != Status::Up) {
            return;
        }
        if let (Some(timer), Some(player), [_, ..]) =
            (&mut self.timer, self.turn.player(), self.board.moves())
        {
            timer.start(player, session);
        }
    }

    pub(super) fn play(&mut self, spot: Spot, session: &mut Session) -> Result<(), Refusal> {
        if self.end_if_out_of_time(session) {
            return Ok(());
        }
        self.board.play(spot)?;
        self.timer.iter_mut().for_each(|timer| timer.press(session));
        self.pass_turn(session);
        self.moved_at = Some(session.now);
        Ok(())
    }

    /// Does what a new position calls for: records the result, or saves and goes on.
    pub(super) fn pass_turn(&mut self, session: &mut Session) {
        self.stop_clock(session);
        let record = self.record();
        (self.turn, self.moved_at) = (begin_turn(&record, session), None);
        self.start_clock(session);
        // A question was about the game as it stood.
        self.proposal.take_if(|proposal| matches!(proposal, Proposal::Asked(..)));
        self.peer.iter_mut().for_each(|peer| peer.ask = None);
        (self.coach.analysis, self.coach.awaited) = (None, None);
        self.coach.wants_values &= session.front_end == FrontEnd::FullScreen;
        self.follow_the_play();
        self.note_if_dead();
        self.look_for_danger(session);
        match record.summary() {
            Some(summary) => {
                self.typed_ahead.clear();
                (self.proposal, self.picker.prompt, self.picker.letter) = (None, None, None);
                self.accuracy = Accuracy::of(&record.decisions());
                session.tally.count(&summary);
                session.finish(Finished::TicTacToe(summary));
            }
            None => {
                self.save(session);
                self.consult_coach(session);
            }
        }
    }

    fn look_for_danger(&mut self, session: &Session) {
        let is_warned = |player| match (self.sides.opponent(), session.people.warned) {
            (Opponent::Network | Opponent::Message, _) => false,
            (Opponent::Person, Some(person)) => self.sides.person(player) == person,
            _ => session.settings.warns,
        };
        let is_watching = matches!(self.turn, Turn::Keyboard(player) if is_warned(player))
            && !self.is_in_opening();
        self.coach.danger = is_watching.then(|| advisor::danger(self.position())).flatten();
        self.helped |= is_watching;
    }

    fn note_if_dead(&mut self) {
        let is_large = self.rules().labels() != Labels::Digit;
        self.is_dead = is_large
            && !self.sides.has_friend()
            && !self.turn.is_over()
            && !self.position().can_be_won();
    }

    pub(super) fn consult_coach(&mut self, session: &mut Session) {
        if self.turn.is_at_keyboard() {
            self.coach.consult(self.board.position(), session);
        }
    }

    pub(super) fn note_help(&mut self, session: &mut Session) {
        if !self.helped && !self.turn.is_over() {
            self.helped = true;
            self.save(session);
        }
    }

    /// Friends who have met need the way back to each other, even before the first move.
    pub(super) fn save(&self, session: &mut Session) {
        session.store(match self.board.moves() {
            [] if self.peer.as_ref().is_none_or(|peer| !peer.has_met) => {
                StoreRequest::Discard(self.id)
            }
            _ => StoreRequest::Save(Saved::TicTacToe(self.record())),
        });
    }

    fn follow_the_play(&mut self) {
        if self.turn.is_at_keyboard() {
            self.picker.follow(self.board.position());
        }
    }
}

/// Drops whatever was being thought about, and hands the move to the side's controller.
fn begin_turn(record: &Record, session: &mut Session) -> Turn {
    session.request(Effect::Cancel(Lane::Play));
    let (position, seed) = (record.game.position(), record.seed);
    let opener = record.swap2.and_then(|swap2| swap2.actor(position.ply()));
    let is_choice = record.swap2.is_some_and(|swap2| !swap2.choices(position.ply()).is_empty());
    let player = opener.unwrap_or(Player::at_ply(position.ply()));
    match (record.outcome(), record.sides.controller(player)) {
        (Some(outcome), _) => Turn::Over(outcome),
        (None, Controller::Keyboard) if is_choice => Turn::Choosing(player),
        (None, Controller::Keyboard) => Turn::Keyboard(player),
        (None, Controller::Friend) => Turn::Friend(player),
        (None, Controller::Machine(level)) => {
            let (position, (effort, pause)) =
                (position.clone(), timer::allowance(record.clock, player, session));
            let query = match record
                .game
                .rules()
                .shape()
                .filter(|_| opener.is_some() && position.ply() == 0)
            {
                _ if is_choice => Query::Colour { position, effort },
                Some(shape) => Query::Offer { shape, seed, effort },
                None => Query::Move { position, level, seed, effort },
            };
            Turn::Machine(player, session.think(query, pause))
        }
    }
}
