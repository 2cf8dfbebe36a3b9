//! How the last few games against the machine have gone.

use super::Medal;
use crate::boards::Level;
use crate::record::{BoardSummary, Dated, Finished, Record, Who};
use crate::settings::{Choice, GameKind};

/// The one quiet line at the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Greeting {
    /// The last game that was played was left unfinished.
    Unfinished(GameKind),
    Lessons,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RecentResults {
    /// From the oldest.
    games: Vec<BoardSummary>,
}

impl RecentResults {
    /// How many results are looked at.
    pub const GAMES: usize = 6;
    /// So many wins in a row call for the next level, and so many losses for the lessons.
    pub const RUN: usize = 3;

    pub fn of(history: &[Dated<Finished>]) -> Self {
        let mut form = Self::default();
        history.iter().for_each(|game| form.add(&game.item));
        form
    }

    /// A result reached after an undo replaces the first one.
    pub fn add(&mut self, game: &Finished) {
        if let Finished::TicTacToe(game) = game
            && game.record.sides.level().is_some()
        {
            self.games.retain(|earlier| earlier.record.origin != game.record.origin);
            self.games.push(game.clone());
            self.games.drain(..self.games.len().saturating_sub(Self::GAMES));
        }
    }

    /// Puts the games of earlier runs before these.
    pub fn follow(&mut self, earlier: Self) {
        let later = std::mem::replace(self, earlier).games;
        later.into_iter().for_each(|game| self.add(&Finished::TicTacToe(game)));
    }

    /// Whether the classic game, which nobody need lose, keeps being lost.
    pub fn needs_lessons(&self) -> bool {
        let is_lost = |game: &&BoardSummary| {
            game.record.game.rules().is_solved() && game.winner() == Some(Who::Machine)
        };
        self.games.iter().filter(is_lost).count() >= Self::RUN
    }

    /// The level to try next, if this game ends a run of wins without help at its own.
    pub fn next_level(&self, record: &Record) -> Option<Level> {
        let level = record.sides.level().filter(|&level| level != Level::Master)?;
        let is_alike = |game: &&BoardSummary| {
            game.record.game.rules() == record.game.rules()
                && game.record.sides.level() == Some(level)
        };
        let run =
            self.games.iter().rev().filter(is_alike).take_while(|game| Medal::of(game).is_some());
        let is_last = self.games.last().is_some_and(|game| game.record == *record);
        (is_last && run.count() >= Self::RUN).then(|| level.stepped(1))
    }
}
