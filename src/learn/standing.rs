//! Where somebody stands against the machine: what the whole history adds up to.

use std::collections::{BTreeMap, BTreeSet};

use super::{Medals, Placement, Rating};
use crate::boards::{Ladder, Rules, Skill, Value};
use crate::record::{BoardSummary, Finished, GameId, Record};

/// It is built one game at a time, so that the history need not be held in memory. A result that
/// was undone stays counted, and the game that goes on from there is a helped one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Standing {
    pub medals: Medals,
    /// One for each of [`Ladder::BOTH`].
    climbs: [Climb; 2],
    /// The boards of one ladder share a placement, which is kept under the ladder's own.
    placements: BTreeMap<Rules, Placement>,
    /// The origin of the last game that has counted.
    last_counted: Option<GameId>,
    last_change: Option<Change>,
}

/// How far somebody has come on one ladder.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Climb {
    pub rating: Rating,
    beaten: BTreeSet<Skill>,
    /// The strongest level that has been beaten.
    pub best_win: Option<Skill>,
}

/// What one game has done to a rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    pub points: i16,
    /// There is no gain or loss in the first game, which only sets the rating.
    pub gain: Option<i16>,
    /// The level that it has beaten for the first time, if it has.
    pub first_win: Option<Skill>,
}

impl Standing {
    pub fn add(&mut self, game: &Finished) {
        self.medals.award(game);
        if let Finished::TicTacToe(summary) = game {
            self.add_board_game(summary);
        }
    }

    fn add_board_game(&mut self, game: &BoardSummary) {
        let Some((opponent, result)) = game.fair_result() else { return };
        let origin = Some(game.record.origin);
        if self.last_counted == origin {
            return;
        }
        self.last_counted = origin;
        let rules = game.record.game.rules();
        let placement = self.placements.entry(placement_key(rules));
        placement.or_insert_with(|| Placement::new(rules)).note(opponent, result);
        self.last_change = Ladder::of(rules)
            .map(|ladder| self.climbs[ladder as usize].add(ladder, opponent, result));
    }

    pub fn climb(&self, ladder: Ladder) -> &Climb {
        &self.climbs[ladder as usize]
    }

    /// The level that `auto` picks for the next game.
    pub fn next_level(&self, rules: Rules) -> Skill {
        let placement = self.placements.get(&placement_key(rules));
        placement.copied().unwrap_or_else(|| Placement::new(rules)).skill()
    }

    /// What a game has done to a rating, if it is the last that has counted.
    pub fn change_by(&self, game: &Record) -> Option<Change> {
        if game.helped || self.last_counted != Some(game.origin) {
            return None;
        }
        self.last_change
    }
}

fn placement_key(rules: Rules) -> Rules {
    Ladder::of(rules).map_or(rules, Ladder::rules)
}

impl Climb {
    fn add(&mut self, ladder: Ladder, opponent: Skill, result: Value) -> Change {
        self.rating.add_game(ladder, opponent, result);
        let mut first_win = None;
        if result == Value::Win && self.beaten.insert(opponent) {
            first_win = Some(opponent);
            self.best_win = self.beaten.iter().copied().max_by_key(|&won| ladder.number_of(won));
        }
        let points = self.rating.points().unwrap_or_default();
        Change { points, gain: self.rating.change(), first_win }
    }
}
