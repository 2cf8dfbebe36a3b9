//! The named levels that somebody has mastered.

use std::collections::BTreeMap;

use crate::boards::Skill;
use crate::record::{BoardSummary, CrownResult, Finished, Who};
use crate::settings::{Choice, GameKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Medal {
    /// The level was held to a draw, where a draw is the best there is.
    Held,
    Beaten,
}

/// The best medal that has been earned against each opponent.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Medals {
    best: BTreeMap<Opponent, Medal>,
}

/// The machine in one game and at one level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Opponent {
    game: GameKind,
    /// The level's name, since the boards and the card game each have their own type of level.
    level: &'static str,
}

impl Medals {
    /// Adds what a game has earned. One with help earns nothing.
    pub fn award(&mut self, game: &Finished) {
        match game {
            Finished::TicTacToe(summary) => {
                if let Some(medal) = Medal::of(summary)
                    && let Some(Skill::Named(level)) = summary.record.sides.level()
                {
                    let game = GameKind::Board(summary.record.game.rules());
                    self.add(Opponent { game, level: level.name() }, medal);
                }
            }
            Finished::Crown(summary) => {
                if summary.result == CrownResult::Won && !summary.helped {
                    let opponent = Opponent { game: GameKind::Crown, level: summary.level.name() };
                    self.add(opponent, Medal::Beaten);
                }
            }
        }
    }

    pub fn merge(&mut self, other: Self) {
        for (opponent, medal) in other.best {
            self.add(opponent, medal);
        }
    }

    pub fn get(&self, game: GameKind, level: &'static str) -> Option<Medal> {
        self.best.get(&Opponent { game, level }).copied()
    }

    fn add(&mut self, opponent: Opponent, medal: Medal) {
        let best = self.best.entry(opponent).or_insert(medal);
        *best = medal.max(*best);
    }
}

impl Medal {
    /// What a game on a board has earned.
    pub fn of(game: &BoardSummary) -> Option<Self> {
        let record = &game.record;
        if record.helped {
            return None;
        }
        let is_unbeatable =
            record.sides.level() == Some(Skill::MASTER) && record.game.rules().is_known_draw();
        match game.winner() {
            Some(Who::User) => Some(Self::Beaten),
            None if is_unbeatable => Some(Self::Held),
            _ => None,
        }
    }
}
