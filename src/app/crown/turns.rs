//! Moving the game on: the user's answers, the bots' answers, advice and undo.

use std::time::Duration;

use super::{CardTable, Zone, entries, lesson};
use crate::app::{App, CardQuery, Effect, Errand, Notice, Query, Ticket, board};
use crate::crown::bots::search::Advice;
use crate::crown::{Answer, Deed, Event, Game, Seat, Type};
use crate::record::{CrownRecord, Finished, Saved};
use crate::rng;
use crate::settings::CrownLevel;

pub fn deal(app: &mut App) {
    let (seed, setup) = (app.new_seed(), app.crown_setup);
    let game = Game::new(setup, seed);
    // The first seat has an edge, so it is drawn by lot.
    let user = rng::Rng::new(!seed).pick(&game.seats().collect::<Vec<_>>()).unwrap_or_default();
    let record = new_record(app, game, user, rng::branch(seed, u64::MAX));
    sit_down(app, record);
}

pub fn begin_guided(app: &mut App) {
    if !std::mem::replace(&mut app.knows_crown, true) {
        app.send(Errand::NoteCrownVisit);
    }
    let record = new_record(app, Game::guided(), Seat::default(), 0);
    sit_down(app, CrownRecord { level: CrownLevel::Easy, lesson: Some(0), ..record });
}

fn new_record(app: &mut App, game: Game, user: Seat, seed: u64) -> CrownRecord {
    let (id, level) = (app.new_id(), app.crown_level);
    CrownRecord {
        id,
        origin: id,
        game,
        user,
        level,
        seed,
        helped: false,
        log: vec![Event::TurnBegan(Seat::default())],
        points: Vec::new(),
        lesson: None,
    }
}

pub fn resume(app: &mut App, record: CrownRecord) {
    let (old, new) = (record.id, app.new_id());
    if record.lesson.is_none() {
        (app.crown_setup, app.crown_level) = (record.game.setup(), record.level);
    }
    sit_down(app, CrownRecord { id: new, ..record });
    save(app);
    app.send(Errand::Supersede { old, new });
}

fn sit_down(app: &mut App, record: CrownRecord) {
    leave(app);
    // The board keeps its game, and the machine waits until the user is back.
    board::call_off(app);
    app.screens.clear();
    app.cards = Some(CardTable::new(record));
    go_on(app);
}

/// Gets up from the table. A game that the user has begun stays stored.
pub fn leave(app: &mut App) {
    match app.cards.take() {
        Some(table) if table.is_over() => {}
        Some(table) if table.record.is_begun() => app.say_game_is_kept(),
        Some(table) => app.send(Errand::Discard(table.record.id)),
        None => {}
    }
}

/// Gives the user's answers, which undo then takes back together.
pub(super) fn give(app: &mut App, answers: &[Answer]) {
    let Some(table) = app.cards.as_mut().filter(|table| table.is_users_move()) else { return };
    let mut record = table.record.clone();
    let mut has_learned = false;
    for &answer in answers {
        let view = record.game.view(record.user);
        let wanted = wanted_by_guide(&record);
        if view.check(answer).is_ok() && !wanted.is_empty() && !wanted.contains(&answer) {
            app.notice = Some(Notice::FollowTheGuide);
            return table.point_at(wanted[0]);
        }
        match record.game.answer(answer) {
            Ok(events) => {
                has_learned |= events.iter().any(|event| reveals(event, record.user));
                record.note(events);
                record.lesson =
                    record.lesson.map(|step| lesson::next(step, record.game.view(record.user)));
            }
            Err(illegal) => return app.notice = Some(Notice::Illegal(illegal)),
        }
    }
    table.earlier.push(std::mem::replace(&mut table.record, record));
    if has_learned || !table.is_users_move() {
        table.earlier.clear();
    }
    save(app);
    go_on(app);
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

pub(super) fn undo(app: &mut App) {
    let Some(table) = &mut app.cards else { return };
    let Some(earlier) = table.earlier.pop() else {
        return app.notice = Some(Notice::CannotUndoFurther);
    };
    table.record = CrownRecord { helped: true, ..earlier };
    save(app);
    go_on(app);
}

pub(super) fn skip(app: &mut App) {
    if let Some(table) =
        app.cards.as_mut().filter(|table| !table.is_users_move() && !table.is_skipping)
    {
        table.is_skipping = true;
        go_on(app);
    }
}

pub(super) fn seek_advice(app: &mut App) {
    let Some(table) = &mut app.cards else { return };
    if let Some(&wanted) = wanted_by_guide(&table.record).first() {
        table.advice = Some(Advice { answer: wanted, chance: None });
        return table.point_at(wanted);
    }
    table.record.helped = true;
    save(app);
    ask(app, CrownLevel::Hard, Duration::ZERO);
}

/// A bot has thought: about its own move, or about the user's.
pub fn answered(app: &mut App, ticket: Ticket, advice: Advice) {
    let Some(table) = app.cards.as_mut().filter(|table| table.awaited == Some(ticket)) else {
        return;
    };
    table.awaited = None;
    if table.is_users_move() {
        table.advice = Some(advice);
        table.point_at(advice.answer);
    } else if let Ok(events) = table.record.game.answer(advice.answer) {
        table.earlier.clear();
        table.record.note(events);
        save(app);
        go_on(app);
    }
}

fn save(app: &mut App) {
    let Some(CardTable { record, .. }) = &app.cards else { return };
    app.send(match record.summary() {
        // The guided game's deal is stacked, so it does not count.
        Some(_) if record.lesson.is_some() => Errand::Discard(record.id),
        Some(summary) => Errand::Record(Finished::Crown(summary)),
        None => Errand::Save(Saved::Crown(Box::new(record.clone()))),
    });
}

/// Does what a new state calls for: readies the cursor for the user, or asks a bot.
fn go_on(app: &mut App) {
    let Some(table) = &mut app.cards else { return };
    (table.awaited, table.advice) = (None, None);
    // The user may be reading cards while the bots play.
    if table.is_users_move() || matches!(table.zone, Zone::Choice | Zone::Princesses) {
        (table.zone, table.row) = entries::resting_place(table.view());
    }
    table.go_to(table.zone, table.row);
    if table.is_users_move() {
        table.is_skipping = false;
        app.notice.take_if(|notice| *notice == Notice::BotIsPlaying);
        if let Some(&wanted) = wanted_by_guide(&table.record).first() {
            table.point_at(wanted);
        }
    } else if !table.is_over() {
        // A pause for a defense that is then not shown would give away that the bot holds one.
        let is_out_of_turn = table.record.game.asking() != Some(table.view().active());
        let pause = if table.is_skipping || is_out_of_turn {
            Duration::ZERO
        } else {
            pace(&table.record.log, app.settings.delay)
        };
        let level = table.record.level;
        ask(app, level, pause);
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

fn ask(app: &mut App, level: CrownLevel, pause: Duration) {
    let ticket = app.new_ticket();
    let Some(table) = &mut app.cards else { return };
    table.awaited = Some(ticket);
    let query =
        CardQuery { ticket, game: table.record.game.clone(), level, seed: table.record.seed };
    app.effects.push(Effect::Think { query: Query::Cards(Box::new(query)), pause });
}
