//! Moving the game on: the user's answers, the bots' answers, advice and undo.

use std::time::Duration;

use super::entries::{self, Zone};
use super::lesson;
use super::state::CardTable;
use crate::app::effect::{Effect, StoreRequest};
use crate::app::message::Message;
use crate::app::query::{Lane, Query};
use crate::app::screen::Transition;
use crate::app::session::Session;
use crate::crown::bots::search::Advice;
use crate::crown::{Answer, Deed, Event, Game, Seat, Type};
use crate::record::{CrownRecord, Finished, Saved};
use crate::rng;
use crate::settings::{CrownLevel, GameKind};

impl CardTable {
    pub(in crate::app) fn deal(session: &mut Session) -> Self {
        let seed = session.new_seed();
        let game = Game::new(session.next.crown_setup, seed);
        // The first seat has an edge, so it is drawn by lot.
        let user = rng::Rng::new(!seed).pick(&game.seats().collect::<Vec<_>>()).unwrap_or_default();
        Self::begin(new_record(session, game, user, rng::branch(seed, u64::MAX)), session)
    }

    pub(in crate::app) fn guided(session: &mut Session) -> Self {
        session.note_crown_visit();
        let record = new_record(session, Game::guided(), Seat::default(), 0);
        Self::begin(CrownRecord { level: CrownLevel::Easy, lesson: Some(0), ..record }, session)
    }

    pub(in crate::app) fn resume(record: CrownRecord, session: &mut Session) -> Self {
        let (old, new) = (record.id, session.new_id());
        session.note_crown_visit();
        session.last_chosen = GameKind::Crown;
        if record.lesson.is_none() {
            session.next.crown_setup = record.game.setup();
            session.next.crown_level = record.level;
        }
        let table = Self::begin(CrownRecord { id: new, ..record }, session);
        table.save(session);
        session.store(StoreRequest::Supersede { old, new });
        table
    }

    fn begin(record: CrownRecord, session: &mut Session) -> Self {
        session.request(Effect::Cancel(Lane::Play));
        let mut table = Self::new(record);
        table.go_on(session);
        table
    }

    /// The game stays stored only if the user has begun it.
    pub(in crate::app) fn leave(&self, session: &mut Session) {
        if !self.is_over() && !self.record.is_begun() {
            session.store(StoreRequest::Discard(self.record.id));
        }
    }

    /// Gives the user's answers, which undo then takes back together.
    pub(super) fn give(&mut self, answers: &[Answer], session: &mut Session) -> Transition {
        let mut record = self.record.clone();
        let mut has_learned = false;
        for &answer in answers {
            let view = record.game.view(record.user);
            let wanted = wanted_by_guide(&record);
            if view.check(answer).is_ok() && !wanted.is_empty() && !wanted.contains(&answer) {
                self.point_at(wanted[0]);
                return Transition::Say(Message::FollowTheGuide);
            }
            match record.game.answer(answer) {
                Ok(events) => {
                    has_learned |= events.iter().any(|event| reveals(event, record.user));
                    record.note(events);
                    record.lesson =
                        record.lesson.map(|step| lesson::next(step, record.game.view(record.user)));
                }
                Err(illegal) => return Transition::Say(Message::Illegal(illegal)),
            }
        }
        self.earlier.push(std::mem::replace(&mut self.record, record));
        if has_learned || !self.is_users_move() {
            self.earlier.clear();
        }
        self.save(session);
        self.go_on(session);
        Transition::Stay
    }

    pub(super) fn undo(&mut self, session: &mut Session) -> Transition {
        let Some(earlier) = self.earlier.pop() else {
            return Transition::Say(Message::CannotUndoFurther);
        };
        self.record = CrownRecord { helped: true, ..earlier };
        self.save(session);
        self.go_on(session);
        Transition::Stay
    }

    pub(super) fn skip(&mut self, session: &mut Session) {
        if !self.is_users_move() && !self.is_skipping {
            self.is_skipping = true;
            self.go_on(session);
        }
    }

    pub(super) fn seek_advice(&mut self, session: &mut Session) {
        if let Some(&wanted) = wanted_by_guide(&self.record).first() {
            self.advice = Some(Advice { answer: wanted, chance: None });
            return self.point_at(wanted);
        }
        self.record.helped = true;
        self.save(session);
        self.ask(CrownLevel::Hard, Duration::ZERO, session);
    }

    /// A bot has thought: about its own move, or about the user's.
    pub(super) fn take_advice(&mut self, advice: Advice, session: &mut Session) {
        self.awaited = None;
        if self.is_users_move() {
            self.advice = Some(advice);
            self.point_at(advice.answer);
        } else if let Ok(events) = self.record.game.answer(advice.answer) {
            self.earlier.clear();
            self.record.note(events);
            self.save(session);
            self.go_on(session);
        }
    }

    fn save(&self, session: &mut Session) {
        match self.record.summary() {
            // The guided game's deal is stacked, so it does not count.
            Some(_) if self.record.lesson.is_some() => {
                session.store(StoreRequest::Discard(self.record.id))
            }
            Some(summary) => session.finish(Finished::Crown(summary)),
            None => session.store(StoreRequest::Save(Saved::Crown(Box::new(self.record.clone())))),
        }
    }

    /// Does what a new state calls for: readies the cursor for the user, or asks a bot.
    fn go_on(&mut self, session: &mut Session) {
        (self.awaited, self.advice) = (None, None);
        // The user may be reading cards while the bots play.
        if self.is_users_move() || matches!(self.zone, Zone::Choice | Zone::Princesses) {
            (self.zone, self.row) = entries::resting_place(self.view());
        }
        self.go_to(self.zone, self.row);
        if self.is_users_move() {
            self.is_skipping = false;
            if let Some(&wanted) = wanted_by_guide(&self.record).first() {
                self.point_at(wanted);
            }
        } else if !self.is_over() {
            // A pause for a defense that is then not shown would give away that the bot holds one.
            let is_out_of_turn = self.record.game.asking() != Some(self.view().active());
            let pause = if self.is_skipping || is_out_of_turn {
                Duration::ZERO
            } else {
                pace(&self.record.log, session.settings.delay)
            };
            self.ask(self.record.level, pause, session);
        }
    }

    fn ask(&mut self, level: CrownLevel, pause: Duration, session: &mut Session) {
        let (game, seed) = (Box::new(self.record.game.clone()), self.record.seed);
        self.awaited = Some(session.think(Query::Cards { game, level, seed }, pause));
    }
}

fn new_record(session: &mut Session, game: Game, user: Seat, seed: u64) -> CrownRecord {
    let id = session.new_id();
    CrownRecord {
        id,
        origin: id,
        game,
        user,
        level: session.next.crown_level,
        seed,
        helped: false,
        log: vec![Event::TurnBegan(Seat::default())],
        points: Vec::new(),
        lesson: None,
    }
}

fn wanted_by_guide(record: &CrownRecord) -> Vec<Answer> {
    record
        .lesson
        .map(|step| lesson::wanted(step, record.game.view(record.user)))
        .unwrap_or_default()
}

/// Whether the user now knows something that they could not have known before.
fn reveals(event: &Event, user: Seat) -> bool {
    match *event {
        // Even an attack that finds no defense has shown that there is none.
        Event::Did(_, Deed::Played | Deed::Imitated, card) => card.is(Type::Attack),
        Event::Did(_, deed, _) => deed == Deed::Revealed,
        Event::Drew(seat, _) | Event::Looked(seat, _) => seat == user,
        Event::Gained(..) | Event::Shuffled(_) | Event::Declared(_) | Event::Cancelled(_) => false,
        _ => true,
    }
}

/// How long to leave the last step on show. A territory takes no reading.
fn pace(log: &[Event], delay: Duration) -> Duration {
    match log.iter().rfind(|event| matches!(event, Event::Did(..) | Event::TurnBegan(_))) {
        Some(Event::Did(_, Deed::Played, card)) if card.is(Type::Territory) => delay * 2 / 3,
        Some(Event::Did(..)) => delay * 5 / 2,
        _ => delay,
    }
}
