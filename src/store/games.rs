//! The unfinished games and the history, read together so that no game is in both.

use super::{Loaded, Store, leftovers, stamp};
use crate::record::{Dated, Finished, Saved};

type Games = Loaded<Vec<Dated<Saved>>>;

impl Store {
    /// From the oldest to the newest. This changes no file, and reads only the end of the history.
    pub fn unfinished(&self) -> Games {
        self.unfinished_and_leftovers().0
    }

    pub(super) fn unfinished_and_leftovers(&self) -> (Games, Vec<Dated<Saved>>) {
        let Loaded { value: games, warnings } = self.saved_games();
        let origins = games.iter().map(|game| game.item.origin()).collect();
        let results = if games.is_empty() { Vec::new() } else { self.recent_results(&origins) };
        let (value, leftovers) = leftovers::split(games, &results, stamp());
        (Loaded { value, warnings }, leftovers)
    }

    /// The games to continue and then those to review, each from the newest, or `None` soon after
    /// `is_cancelled` says yes. Leftovers that only the whole history shows up are removed.
    pub fn games(&self, is_cancelled: &dyn Fn() -> bool) -> Option<Games> {
        let Loaded { value: saved, mut warnings } = self.saved_games();
        let history = self.history_unless(is_cancelled)?.noting(&mut warnings);
        let (unfinished, leftovers) = leftovers::split(saved, &history, stamp());
        leftovers.iter().for_each(|game| self.discard_unchanged(game));
        // A finished card game keeps only its summary, so there is nothing to review.
        let record = |Dated { time, item }| match item {
            Finished::TicTacToe(game) => Some(Dated { time, item: Saved::TicTacToe(game.record) }),
            Finished::Crown(_) => None,
        };
        let finished = history.into_iter().rev().filter_map(record);
        Some(Loaded { value: unfinished.into_iter().rev().chain(finished).collect(), warnings })
    }
}
