//! Moving the game on: the user's answers, the bots' answers, advice and undo.

use std::time::Duration;

use super::batch::is_same_question;
use super::command::Zone;
use super::entries::{self, Place};
use super::lesson;
use super::row_keys::RowKeys;
use super::state::CardTable;
use crate::app::effect::StoreRequest;
use crate::app::message::Message;
use crate::app::news::News;
use crate::app::query::{Lane, Query};
use crate::app::screen::Transition;
use crate::app::session::{Matchup, Session};
use crate::crown::bots::search::Advice;
use crate::crown::{Answer, Bot, Deed, Event, Game, Seat, Type};
use crate::learn::{Achievement, Day, daily_deal};
use crate::record::{Company, CrownRecord, Finished, Saved};
use crate::settings::{CrownLevel, GameKind};

impl CardTable {
    pub(in crate::app) fn deal(session: &mut Session) -> Self {
        let deal = session.new_seed();
        let Matchup { crown_setup, crown_level, crown_company: company, .. } = session.next;
        let level = if company.style.is_some() { CrownLevel::Medium } else { crown_level };
        Self::begin(
            CrownRecord::dealt(session.new_id(), deal, crown_setup, company, level),
            session,
        )
    }

    /// A day's game counts as helped once it has been played before.
    pub(in crate::app) fn daily(day: Day, session: &mut Session) -> Self {
        let helped = session.progress.daily_deals.contains(&day);
        Self::begin(CrownRecord { helped, ..daily_deal::deal(day, session.new_id()) }, session)
    }

    /// Starts a game again, from its deal or from later. It counts as helped, since its cards have been seen.
    pub(in crate::app) fn redeal(record: CrownRecord, session: &mut Session) -> Self {
        session.note_crown_visit();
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

    /// Takes up a stored game under a new id, which supersedes the old.
    pub(in crate::app) fn resume(record: CrownRecord, session: &mut Session) -> Self {
        let old = record.id;
        let new = session.new_id();
        session.note_crown_visit();
        session.last_chosen = GameKind::Crown;
        if record.lesson.is_none() {
            session.next.crown_setup = record.game.setup();
            session.next.crown_level = record.level;
            session.next.crown_company = Company { seat: None, ..record.company };
        }
        let mut table = Self::begin(CrownRecord { id: new, ..record }, session);
        table.earlier = states_to_undo_to(&table.record);
        table.save(session);
        session.store(StoreRequest::Supersede { old, new });
        table
    }

    fn begin(record: CrownRecord, session: &mut Session) -> Self {
        let mut table = Self::new(record);
        table.row_keys = RowKeys::beside(session.own_keys());
        session.announce(News::Opened);
        table.go_on(session);
        // Nobody has the keyboard yet, not even the person whose view it is.
        if table.record.company.people > 1 && table.is_users_move() {
            table.curtain = Some(table.record.user);
        }
        table
    }

    pub(super) fn lift_curtain(&mut self, session: &mut Session) {
        if let Some(seat) = self.curtain.take() {
            self.record.user = seat;
        }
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
            if let Some(wanted) = wanted_instead(&record, answer) {
                self.point_at(wanted);
                return Transition::Say(Message::FollowTheGuide);
            }
            match record.answer(answer) {
                Ok(events) => happened.extend(events),
                Err(illegal) => return Transition::Say(Message::Illegal(illegal)),
            }
            if let Some(step) = record.lesson {
                record.lesson = Some(lesson::next(step, record.view()));
            }
        }
        session.announce(News::Logged { length: self.record.log.len() });
        let has_learned = happened.iter().any(|event| reveals(event, record.user));
        self.latest = Some((session.now, happened));
        let before = std::mem::replace(&mut self.record, record);
        self.earlier.push(before);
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
        self.latest = None;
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
            self.point_at(wanted);
            return;
        }
        self.record.helped = true;
        self.save(session);
        let game = Box::new(self.record.game.clone());
        self.awaited =
            Some(session.think(Query::CardTip { game, seed: self.record.seed }, Duration::ZERO));
    }

    /// Takes what a bot has thought, about its own move or about the user's.
    pub(super) fn take_advice(&mut self, advice: Advice, session: &mut Session) {
        self.awaited = None;
        if self.is_users_move() {
            self.show_tip(advice);
        } else {
            let answer = scripted_answer(&self.record).unwrap_or(advice.answer);
            self.give_for_bot(answer, session);
        }
    }

    fn show_tip(&mut self, advice: Advice) {
        self.advice = Some(advice);
        // A tip about something else does not close the list of princesses.
        if self.zone != Zone::Princesses || matches!(advice.answer, Answer::Back(_)) {
            self.point_at(advice.answer);
        }
    }

    fn give_for_bot(&mut self, answer: Answer, session: &mut Session) {
        let length = self.record.log.len();
        let Ok(events) = self.record.answer(answer) else { return };
        session.announce(News::Logged { length });
        self.earlier.clear();
        self.latest = Some((session.now, events));
        self.save(session);
        self.go_on(session);
    }

    fn save(&self, session: &mut Session) {
        let Some(summary) = self.record.summary() else {
            let unfinished = Saved::Crown(Box::new(self.record.clone()));
            session.store(StoreRequest::Save(unfinished));
            return;
        };
        if self.record.counts_in_statistics() {
            session.record(Finished::Crown(summary));
        }
        if let Some(day) = daily_deal::day_of(&self.record) {
            session.achieve(Achievement::DailyDeal(day));
        }
        session.store(StoreRequest::Discard(self.record.id));
    }

    /// Does what a new state calls for: readies the cursor for the user, or asks a bot.
    fn go_on(&mut self, session: &mut Session) {
        session.cancel(Lane::Play);
        self.awaited = None;
        self.advice = None;
        let asked = self.record.game.asking();
        let bot = asked.and_then(|seat| self.record.bot(seat));
        let is_for_another_person = bot.is_none() && asked != Some(self.record.user);
        self.curtain = if is_for_another_person { asked } else { None };
        self.settle_cursor();
        if self.is_users_move() {
            self.is_skipping = false;
            if let Some(&wanted) = wanted_by_guide(&self.record).first() {
                self.point_at(wanted);
            }
        } else if let Some(bot) = bot {
            let pause = self.pause_before_bot(session.settings.delay);
            self.ask(bot, pause, session);
        }
    }

    /// The user may be reading cards while the bots play, so then the cursor stays in the hand or
    /// the market, as near to its row as the list allows.
    fn settle_cursor(&mut self) {
        let is_reading = !self.is_users_move() && matches!(self.zone, Zone::Hand | Zone::Market);
        if is_reading {
            self.go_to(self.zone, self.row);
        } else {
            let Place { zone, row } = entries::resting_place(self.view());
            self.go_to(zone, row);
        }
    }

    fn pause_before_bot(&self, delay: Duration) -> Duration {
        // A pause for a defense that is then not shown would give away that the bot holds one.
        let is_out_of_turn = self.record.game.asking() != Some(self.view().active());
        if self.is_skipping || is_out_of_turn {
            return Duration::ZERO;
        }
        pace(&self.record.log, delay)
    }

    fn ask(&mut self, bot: Bot, pause: Duration, session: &mut Session) {
        let game = Box::new(self.record.game.clone());
        let query = Query::Cards { game, bot, seed: self.record.seed };
        self.awaited = Some(session.think(query, pause));
    }
}

/// The game before each of the user's answers since anything hidden came to light.
fn states_to_undo_to(record: &CrownRecord) -> Vec<CrownRecord> {
    let mut answers = 0;
    let mut first = 0;
    record.replay(|before, _, events| {
        answers += 1;
        if before.asking() != Some(record.user)
            || events.iter().any(|event| reveals(event, record.user))
        {
            first = answers;
        }
    });
    let states = (first..answers).filter_map(|count| record.rewound(count));
    states.map(|earlier| CrownRecord { user: record.user, ..earlier }).collect()
}

fn wanted_by_guide(record: &CrownRecord) -> Vec<Answer> {
    let Some(step) = record.lesson else { return Vec::new() };
    lesson::wanted(step, record.view())
}

/// What the guide asks for, if a legal answer strays from it. The rules refuse an illegal one.
fn wanted_instead(record: &CrownRecord, answer: Answer) -> Option<Answer> {
    let wanted = wanted_by_guide(record);
    if wanted.contains(&answer) || record.view().check(answer).is_err() {
        return None;
    }
    wanted.first().copied()
}

/// In the guided game, the answer that the script has for the bot that is being asked.
fn scripted_answer(record: &CrownRecord) -> Option<Answer> {
    let is_guided = record.lesson.is_some();
    if !is_guided {
        return None;
    }
    let seat = record.game.asking()?;
    lesson::rivals_answer(record.game.view(seat))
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
    let is_step =
        |event: &&Event| matches!(event, Event::Did(..) | Event::TurnBegan(_) | Event::Declared(_));
    match log.iter().rfind(is_step) {
        Some(Event::Declared(_)) => delay * 6,
        Some(Event::Did(_, Deed::Played, card)) if card.is(Type::Territory) => delay * 2 / 3,
        Some(Event::Did(..)) => delay * 5 / 2,
        _ => delay,
    }
}
