//! The results of this run's games.

use std::collections::HashMap;

use crate::record::{BoardSummary, GameId, Sides, Who};

#[derive(Clone, Debug, Default)]
pub struct Tally {
    /// By game, so that a result reached after an undo replaces the first one.
    results: HashMap<GameId, (Sides, Option<Who>)>,
}

impl Tally {
    pub(super) fn count(&mut self, game: &BoardSummary) {
        self.results.insert(game.record.origin, (game.record.sides, game.winner()));
    }

    pub fn wins(&self, who: Who) -> usize {
        self.results.values().filter(|(_, winner)| *winner == Some(who)).count()
    }

    /// The drawn games of the same kind as `like`: against the machine, or between two people.
    pub fn draws(&self, like: Sides) -> usize {
        let drawn = self.results.values().filter(|(_, winner)| winner.is_none());
        drawn.filter(|(sides, _)| sides.user().is_some() == like.user().is_some()).count()
    }
}
