//! Keeps the store up to date with the game on the board.
//!
//! Nothing else on the board asks for a write. After every action the keeper compares what should
//! be stored with what has been, and asks for the difference. The writes come in an order that
//! loses nothing if the program is killed between two of them.

use super::state::BoardScreen;
use crate::app::effect::StoreRequest;
use crate::app::session::Session;
use crate::record::{Finished, GameId, Record, Saved, Series};
use crate::settings::Opponent;

#[derive(Clone, Debug, Default)]
pub struct Keeper {
    /// The game as it was last saved among those to be continued.
    saved: Option<Box<Record>>,
    /// The game as it was when its result was last counted.
    counted: Option<Box<Record>>,
    /// The file of an earlier game, which goes once this one is stored.
    replaces: Option<GameId>,
}

impl Keeper {
    pub(super) fn replacing(old: GameId) -> Self {
        Self { replaces: Some(old), ..Self::default() }
    }

    /// The keeper of the next game of a meeting, which has the same file.
    pub(super) fn for_next_game(&self) -> Self {
        Self { saved: self.saved.clone(), ..Self::default() }
    }

    /// The keeper of a finished game that is only looked at, and so is not counted.
    pub(super) fn only_showing(record: &Record) -> Self {
        Self { counted: Some(Box::new(record.clone())), ..Self::default() }
    }

    /// The id under which the game can be continued, if it can.
    pub fn saved_as(&self) -> Option<GameId> {
        self.saved.as_ref().map(|record| record.id)
    }

    /// Brings the store up to date. `wanted` is the game as it is to be saved, if it is.
    pub(super) fn update(
        &mut self,
        record: &Record,
        wanted: Option<Record>,
        session: &mut Session,
    ) {
        // A result with a friend can be overruled, as when a takeback overtakes the winning move.
        let overruled = self.counted.take_if(|counted| counted.shared() != record.shared());
        if overruled.is_some() && record.sides.has_friend() {
            session.store(StoreRequest::Retract(record.origin));
        }
        if let Some(wanted) = &wanted
            && self.saved.as_deref() != Some(wanted)
        {
            session.store(StoreRequest::Save(Saved::TicTacToe(wanted.clone())));
        }
        self.count(record, session);
        if let Some(old) = self.replaces.take().filter(|&old| old != record.id) {
            session.store(StoreRequest::Supersede { old, new: record.id });
        }
        match wanted {
            Some(wanted) => self.saved = Some(Box::new(wanted)),
            None => self.discard(session),
        }
    }

    /// Adds the game's result to the history, if it has one that is not there yet.
    pub(super) fn count(&mut self, record: &Record, session: &mut Session) {
        if self.counted.as_deref() != Some(record)
            && let Some(summary) = record.summary()
        {
            self.counted = Some(Box::new(record.clone()));
            session.record(Finished::TicTacToe(summary));
        }
    }

    pub(super) fn discard(&mut self, session: &mut Session) {
        if let Some(saved) = self.saved.take() {
            session.store(StoreRequest::Discard(saved.id));
        }
    }
}

/// The game as it is to be saved, if there is anything to come back to.
pub(super) fn to_be_continued(screen: &BoardScreen, session: &Session) -> Option<Record> {
    let is_wanted = match screen.peer() {
        Some(peer) => peer.has_met() && (!screen.turn.is_over() || peer.has_loose_ends()),
        None if screen.is_between_games() => is_in_mid_match(screen, session),
        None => true,
    };
    if !is_wanted {
        return None;
    }
    let link = screen.peer().map(|peer| Box::new(peer.link().clone()));
    Some(Record { link, series: series(&screen.record, session), ..screen.record.clone() })
}

fn is_in_mid_match(screen: &BoardScreen, session: &Session) -> bool {
    let sides = screen.record.sides;
    let score = screen.score(session);
    // A game that is only looked at has not changed the score, and is no part of the match.
    let is_part =
        !screen.turn.is_over() || score != session.tally.score_without(screen.record.origin);
    let is_open = session.wins_for_match(sides).is_some() && session.match_winner(sides).is_none();
    is_part && is_open && score.games() > 0
}

fn series(record: &Record, session: &Session) -> Option<Series> {
    let score = session.tally.score_without(record.origin);
    let series = Series { score, first_to: session.people.first_to };
    let is_between_people = record.sides.opponent() == Opponent::Person;
    (is_between_people && series != Series::default()).then_some(series)
}
