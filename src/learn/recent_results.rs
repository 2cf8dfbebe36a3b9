//! How the last few games against the machine have gone.

use super::Medal;
use crate::boards::{Ladder, Rules, Skill};
use crate::record::{BoardSummary, Dated, Finished, Record, Who};
use crate::settings::{Choice, GameKind};

/// The one quiet line at the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Greeting {
    /// So many daily puzzles have been solved in a row, and today's has not.
    Streak(usize),
    /// The last game that was played was left unfinished.
    Unfinished(GameKind),
    /// The classic game keeps being lost, and some of its lessons are still to do.
    Lessons,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RecentResults {
    /// The games, from the oldest to the newest.
    games: Vec<BoardSummary>,
}

impl RecentResults {
    /// How many results are looked at.
    pub const GAMES: usize = 6;
    /// So many wins in a row call for the next level, and so many losses for the lessons.
    pub const RUN: usize = 3;

    pub fn of(history: &[Dated<Finished>]) -> Self {
        let mut results = Self::default();
        for game in history {
            results.add(&game.item);
        }
        results
    }

    /// Notes a game, if it was one on a board against the machine.
    pub fn add(&mut self, game: &Finished) {
        if let Finished::TicTacToe(summary) = game
            && summary.record.sides.level().is_some()
        {
            self.push(summary.clone());
        }
    }

    /// A result reached after an undo replaces the first one.
    fn push(&mut self, game: BoardSummary) {
        self.games.retain(|earlier| earlier.record.origin != game.record.origin);
        self.games.push(game);
        if self.games.len() > Self::GAMES {
            self.games.remove(0);
        }
    }

    /// Puts the games of earlier runs before these.
    pub fn prepend(&mut self, earlier: Self) {
        let later = std::mem::replace(self, earlier);
        for game in later.games {
            self.push(game);
        }
    }

    /// Whether the classic game, which nobody need lose, keeps being lost.
    pub fn needs_lessons(&self) -> bool {
        let classic = self.games.iter().filter(|game| game.record.game.rules().is_solved());
        let losses = classic.filter(|game| game.winner() == Some(Who::Machine)).count();
        losses >= Self::RUN
    }

    /// The level to try next, if this game ends a run of wins without help at its own.
    pub fn next_level(&self, record: &Record) -> Option<Skill> {
        let level = record.sides.level()?;
        let is_latest = self.games.last().is_some_and(|game| game.record.id == record.id);
        if level == Skill::MASTER || !is_latest || record.outcome().is_none() {
            return None;
        }
        let rules = record.game.rules();
        if self.wins_in_a_row(rules, level) < Self::RUN {
            return None;
        }
        match level {
            Skill::Named(level) => Some(level.stepped(1).into()),
            Skill::Rung(rung) => Ladder::of(rules).map(|ladder| ladder.skill(rung.number() + 1)),
        }
    }

    /// How many of the latest games on this board and at this level have each earned a medal.
    fn wins_in_a_row(&self, rules: Rules, level: Skill) -> usize {
        self.games
            .iter()
            .rev()
            .filter(|game| game.record.game.rules() == rules)
            .filter(|game| game.record.sides.level() == Some(level))
            .take_while(|game| Medal::of(game).is_some())
            .count()
    }
}
