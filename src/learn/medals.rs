//! The levels that somebody has mastered.

use std::collections::BTreeMap;

use crate::boards::Level;
use crate::record::{BoardSummary, CrownResult, Finished, Who};
use crate::settings::{Choice, GameKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Medal {
    /// Drawn, where a draw is the best there is.
    Held,
    Beaten,
}

/// By game and by the name of the level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Medals(BTreeMap<(GameKind, &'static str), Medal>);

impl Medals {
    /// Adds what a game has earned. One with help earns nothing.
    pub fn award(&mut self, game: &Finished) {
        match game {
            Finished::TicTacToe(game) => {
                if let (Some(medal), Some(level)) = (Medal::of(game), game.record.sides.level()) {
                    self.add((GameKind::Board(game.record.game.rules()), level.name()), medal);
                }
            }
            Finished::Crown(game) if game.result == CrownResult::Won && !game.helped => {
                self.add((GameKind::Crown, game.level.name()), Medal::Beaten);
            }
            Finished::Crown(_) => {}
        }
    }

    pub fn merge(&mut self, other: Self) {
        other.0.into_iter().for_each(|(place, medal)| self.add(place, medal));
    }

    pub fn get(&self, game: GameKind, level: &'static str) -> Option<Medal> {
        self.0.get(&(game, level)).copied()
    }

    fn add(&mut self, place: (GameKind, &'static str), medal: Medal) {
        let held = self.0.entry(place).or_insert(medal);
        *held = medal.max(*held);
    }
}

impl Medal {
    pub fn of(game: &BoardSummary) -> Option<Self> {
        let is_unbeatable = game.record.sides.level() == Some(Level::Master)
            && game.record.game.rules().is_known_draw();
        match game.winner() {
            _ if game.record.helped => None,
            Some(Who::User) => Some(Self::Beaten),
            None if is_unbeatable => Some(Self::Held),
            _ => None,
        }
    }
}
