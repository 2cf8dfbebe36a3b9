//! Moving the game on: the user's answers, the bots' answers, advice and undo.

use std::time::Duration;

use super::batch::is_same_question;
use super::command::Zone;
use super::entries;
use super::lesson;
use super::state::CardTable;
use crate::app::effect::StoreRequest;
use crate::app::message::Message;
use crate::app::news::News;
use crate::app::query::{Lane, Query};
use crate::app::screen::Transition;
use crate::app::session::{Matchup, Session};
use crate::crown::bots::search::Advice;
use crate::crown::{Answer, Bot, Deed, Event, Game, Seat, Type};
use crate::record::{Company, CrownRecord, Finished, History, Saved};
use crate::rng;
use crate::settings::{CrownLevel, GameKind};

impl CardTable {
    pub(in crate::app) fn deal(session: &mut Session) -> Self {
        let (deal, Matchup { crown_setup, crown_level, crown_company, .. }) =
            (session.new_seed(), session.next);
        let game = Game::new(crown_setup, deal);
        // The first seat has an edge, so unless it is chosen it is drawn by lot.
        let seat =
            crown_company.seat.or_else(|| rng::Rng::new(!deal).pick(&Vec::from_iter(game.seats())));
        let level = if crown_company.style.is_some() { CrownLevel::Medium } else { crown_level };
        let (company, seed) = (Company { seat, ..crown_company }, rng::branch(deal, u64::MAX));
        let record = CrownRecord::new(session.new_id(), game, company, level, seed);
        let history = Some(History { deal, answers: Vec::new() });
        Self::begin(CrownRecord { history, ..record }, session)
    }

    /// It counts as helped, since its cards have been seen.
    pub(in crate::app) fn redeal(record: CrownRecord, session: &mut Session) -> Self {
        let id = session.new_id();
        Self::begin(CrownRecord { id, origin: id, helped: true, ..record }, session)
    }

    pub(in crate::app) fn guided(session: &mut Session) -> Self {
        session.note_crown_visit();
        let company = Company { seat: Some(Seat::default()), ..Company::default() };
        let record =
            CrownRecord::new(session.new_id(), Game::guided(), company, CrownLevel::Easy, 0);
        Self::begin(CrownRecord { lesson: Some(0), ..record }, session)
    }

    pub(in crate::app) fn resume(record: CrownRecord, session: &mut Session) -> Self {
        let (old, new) = (record.id, session.new_id());
        session.note_crown_visit();
        session.last_chosen = GameKind::Crown;
        if record.lesson.is_none() {
            session.next.crown_setup = record.game.setup();
            session.next.crown_level = record.level;
            session.next.crown_company = Company { seat: None, ..record.company };
        }
        let table = Self::begin(CrownRecord { id: new, ..record }, session);
        table.save(session);
        session.store(StoreRequest::Supersede { old, new });
        table
    }

    fn begin(record: CrownRecord, session: &mut Session) -> Self {
        let mut table = Self::new(record);
        session.announce(News::Opened);
        table.go_on(session);
        // Nobody has the keyboard yet, not even the person whose view it is.
        if table.record.company.people > 1 && table.is_users_move() {
            table.curtain = Some(table.record.user);
        }
        table
    }

    pub(super) fn lift_curtain(&mut self, session: &mut Session) {
        self.record.user = self.curtain.take().unwrap_or(self.record.user);
        self.latest = None;
        self.go_on(session);
    }

    /// Gives the user's answers, which undo then takes back together.
    pub(super) fn give(&mut self, answers: &[Answer], session: &mut Session) -> Transition {
        let mut record = self.record.clone();
        let mut happened = Vec::new();
        for &answer in answers {
            if !is_same_question(self.view(), record.view()) {
                break;
            }
            let wanted = wanted_by_guide(&record);
            if record.view().check(answer).is_ok()
                && !wanted.is_empty()
                && !wanted.contains(&answer)
            {
                self.point_at(wanted[0]);
                return Transition::Say(Message::FollowTheGuide);
            }
            match record.answer(answer) {
                Ok(events) => happened.extend(events),
                Err(illegal) => return Transition::Say(Message::Illegal(illegal)),
            }
            record.lesson = record.lesson.map(|step| lesson::next(step, record.view()));
        }
        session.announce(News::Logged { length: self.record.log.len() });
        let has_learned = happened.iter().any(|event| reveals(event, record.user));
        self.latest = Some((session.now, happened));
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
        (self.record, self.latest) = (CrownRecord { helped: true, ..earlier }, None);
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
            self.advice = Some(wanted.into());
            return self.point_at(wanted);
        }
        self.record.helped = true;
        self.save(session);
        self.ask(Bot::Search, Duration::ZERO, session);
    }

    /// A bot has thought: about its own move, or about the user's.
    pub(super) fn take_advice(&mut self, advice: Advice, session: &mut Session) {
        self.awaited = None;
        if self.is_users_move() {
            self.advice = Some(advice);
            if self.zone != Zone::Princesses || matches!(advice.answer, Answer::Back(_)) {
                self.point_at(advice.answer);
            }
            return;
        }
        let asked = self.record.game.asking().map(|seat| self.record.game.view(seat));
        let scripted = self.record.lesson.and(asked).and_then(lesson::rivals_answer);
        let length = self.record.log.len();
        if let Ok(events) = self.record.answer(scripted.unwrap_or(advice.answer)) {
            session.announce(News::Logged { length });
            self.earlier.clear();
            self.latest = Some((session.now, events));
            self.save(session);
            self.go_on(session);
        }
    }

    fn save(&self, session: &mut Session) {
        match self.record.summary() {
            Some(_) if !self.record.counts() => {
                session.store(StoreRequest::Discard(self.record.id))
            }
            Some(summary) => session.finish(Finished::Crown(summary)),
            None => session.store(StoreRequest::Save(Saved::Crown(Box::new(self.record.clone())))),
        }
    }

    /// Does what a new state calls for: readies the cursor for the user, or asks a bot.
    fn go_on(&mut self, session: &mut Session) {
        session.cancel(Lane::Play);
        (self.awaited, self.advice) = (None, None);
        let asked = self.record.game.asking();
        let bot = asked.and_then(|seat| self.record.bot(seat));
        self.curtain = asked.filter(|&seat| bot.is_none() && seat != self.record.user);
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
        } else if let Some(bot) = bot {
            // A pause for a defense that is then not shown would give away that the bot holds one.
            let is_out_of_turn = asked != Some(self.view().active());
            let pause = if self.is_skipping || is_out_of_turn {
                Duration::ZERO
            } else {
                pace(&self.record.log, session.settings.delay)
            };
            self.ask(bot, pause, session);
        }
    }

    fn ask(&mut self, bot: Bot, pause: Duration, session: &mut Session) {
        let (game, seed) = (Box::new(self.record.game.clone()), self.record.seed);
        self.awaited = Some(session.think(Query::Cards { game, bot, seed }, pause));
    }
}

fn wanted_by_guide(record: &CrownRecord) -> Vec<Answer> {
    record.lesson.map(|step| lesson::wanted(step, record.view())).unwrap_or_default()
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
    match log
        .iter()
        .rfind(|event| matches!(event, Event::Did(..) | Event::TurnBegan(_) | Event::Declared(_)))
    {
        Some(Event::Declared(_)) => delay * 6,
        Some(Event::Did(_, Deed::Played, card)) if card.is(Type::Territory) => delay * 2 / 3,
        Some(Event::Did(..)) => delay * 5 / 2,
        _ => delay,
    }
}
